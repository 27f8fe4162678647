title: A Zumi that walks into spray dies
rule: spray.zumi
needs: [spray.bricks, zumi.blocked]
# The brick holds the Zumi back until the spray is there.
options: {ticksPerSimpleZumiMove: 1}
dice: {direction: [left], goodie-drop: [50]}
maze: |
  #    ###
  #   @*s#
  ########
steps:
  - press: space up up up left left left
    always: {simple-zumi: {count: 1}}
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - within: 4
    expect: {anyOf: [{simple-zumi: []}, {score: {min: 1}}, {heard: {enemy-die: {min: 1}}}]}
