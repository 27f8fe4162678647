title: The chase goes round a sprayer
rule: complex.chase
options: {ticksPerSimpleZumiMove: 4, ticksPerComplexZumiMove: 4}
dice: {direction: [down]}
maze: |
  ######
  #    #
  # ## #
  # @ c#
  ######
steps:
  - press: space left
  - wait: 20
    gap: {from: {complex-zumi: [[4, 2]]}, to: {complex-zumi: [[3, 3]]}, ticks: {min: 2}}
    never: {complex-zumi: [[3, 1]]}
