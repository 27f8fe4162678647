title: The chase goes round a destroyable brick
rule: complex.chase
options: {ticksPerSimpleZumiMove: 2, ticksPerComplexZumiMove: 2}
dice: {direction: [down]}
maze: |
  ######
  #    #
  # ## #
  #@* c#
  ######
steps:
  - wait: 14
    gap: {from: {complex-zumi: [[4, 2]]}, to: {complex-zumi: [[2, 3]]}, ticks: {min: 3}}
    never: {complex-zumi: [[3, 1]]}
