title: Spray kills a Complex Zumi
rule: spray.zumi
needs: [complex.wander]
options: {complexZumiSearchDistance: 0}
dice: {direction: [down], goodie-drop: [50]}
maze: |
  ##
  #c@
  ###
steps:
  - press: space up up up right right right
    always: {complex-zumi: [[1, 1]]}
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - within: 2
    expect: {complex-zumi: []}
