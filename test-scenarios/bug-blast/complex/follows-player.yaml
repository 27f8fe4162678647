title: Each step heads for where the player is now
rule: complex.chase
options: {ticksPerSimpleZumiMove: 5, ticksPerComplexZumiMove: 5}
dice: {direction: [down]}
maze: |
  #######
  # @   #
  ### ###
  ###c###
  #######
steps:
  # The player crosses the junction between the Zumi's first step and its second.
  - wait: 6
  - press: right right right
  - wait: 9
    sometime: {complex-zumi: [[4, 3]]}
    never: {complex-zumi: [[2, 3]]}
    expect: {lives: 3}
