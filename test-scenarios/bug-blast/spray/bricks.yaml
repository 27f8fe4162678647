title: Spray destroys the destroyable brick that it covers, and no other brick
rule: spray.bricks
maze: |
  #*
  #*@      *
  ##########
steps:
  - press: space up up up right right right
    always: {destroyable-brick: [[1, 1], [1, 2], [9, 1]]}
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
    expect: {destroyable-brick: [[1, 2], [9, 1]], permanent-brick: {count: 56}}
