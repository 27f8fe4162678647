title: The chase goes through the gap left by a destroyed brick
rule: complex.chase
needs: [spray.bricks]
hidden: true
options: {ticksPerSimpleZumiMove: 4, ticksPerComplexZumiMove: 4, complexZumiSearchDistance: 12}
# With no path, the Zumi keeps facing the wall.
dice: {direction: [down]}
maze: |
  #####
  #c  *@
  ######
steps:
  - press: space up up up right right right
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - until: {complex-zumi: [{x: {min: 5}}]}
    limit: 60
