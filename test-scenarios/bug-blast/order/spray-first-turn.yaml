title: Spray works on the tick that makes it
rule: world.order.newcomers
needs: [spray.bricks, spray.zumi]
dice: {direction: [up], goodie-drop: [50]}
maze: |
  #########
  #   s   #
  #   @   #
  #   *   #
  #########
steps:
  - press: space left left left right right right right right right up
    expect: {simple-zumi: {count: 1}, destroyable-brick: {count: 1}}
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
    expect: {anyOf: [{simple-zumi: []}, {score: {min: 1}}, {heard: {enemy-die: {min: 1}}}]}
  - expect: {destroyable-brick: []}
