title: Spray kills a Simple Zumi on its square, and spares the one beside it
rule: spray.zumi
dice: {direction: [left], goodie-drop: [50]}
maze: |
  #s
  #s@
  ###
steps:
  - press: space up up up right right right
    always: {simple-zumi: [[1, 1], [1, 2]]}
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
    expect: {simple-zumi: [[1, 2]]}
