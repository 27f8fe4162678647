title: The path may be long, and may leave the range of smell
rule: complex.chase
options: {ticksPerSimpleZumiMove: 5, ticksPerComplexZumiMove: 5, complexZumiSearchDistance: 4}
# The only path goes round the far end of the wall, 26 steps in all.
dice: {direction: [up]}
maze: |
  ###############
  #c            #
  ############# #
  #@            #
  ###############
steps:
  - until: {complex-zumi: [[3, 3]]}
    limit: 40
