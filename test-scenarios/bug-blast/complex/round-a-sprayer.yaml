title: The chase goes round a sprayer
rule: complex.chase
options: {ticksPerSimpleZumiMove: 5, ticksPerComplexZumiMove: 5}
dice: {direction: [down]}
maze: |
  #######
  #  @  #
  # # # #
  # # # #
  #  c  #
  #######
steps:
  # The sprayer closes the middle way, which would be the shortest.
  - press: space left right right
  - until: {anyOf: [{complex-zumi: [[1, 1]]}, {complex-zumi: [[5, 1]]}]}
    limit: 30
    never: {complex-zumi: [[3, 2]]}
