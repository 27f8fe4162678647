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
  - until: {complex-zumi: [[2, 3]]}
    limit: 40
    never: {complex-zumi: [[3, 1]]}
