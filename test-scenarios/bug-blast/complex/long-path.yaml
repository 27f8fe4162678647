title: The path may be long, and may leave the range of smell
rule: complex.chase
options: {ticksPerSimpleZumiMove: 5, ticksPerComplexZumiMove: 5, complexZumiSearchDistance: 2}
# The only path goes round the far end of the wall, 26 steps in all.
dice: {direction: [up]}
maze: |
  ###############
  #c            #
  ############# #
  #@            #
  ###############
steps:
  - wait: 13
    gap: {from: {complex-zumi: [[2, 3]]}, to: {complex-zumi: [[3, 3]]}, ticks: {min: 1}}
