title: Actors that die on one tick all leave on that tick
rule: world.dead
maze: |
  #####
  #   #
  #   #
  #   #
  #*@*#
  #   #
  #   #
  #   #
  #####
steps:
  - press: space down down down up up up up up up right
    expect: {destroyable-brick: {count: 2}}
  - until: {destroyable-brick: {count: {max: 1}}}
    needs: spray.bricks
    limit: $(4 * fuse)
    expect: {destroyable-brick: []}
  - wait: $(3 * sprayLifetime)
    always: {anyOf: [{spray: []}, {spray: {includes: [[2, 3], [2, 5], [1, 4], [3, 4]]}}]}
