title: Both kinds of brick stop a Zumi
rule: zumi.blocked
options: {ticksPerSimpleZumiMove: 1}
dice: {direction: [right]}
maze: |
  ########
  ###s # #
  ########
  #@#s * #
  ########
steps:
  - wait: 40
    sometime: {simple-zumi: {includes: [[4, 1]]}}
    always: {simple-zumi: [{x: {min: 3, max: 4}, y: 1}, {x: {min: 3, max: 4}, y: 3}], destroyable-brick: [[5, 1]]}
