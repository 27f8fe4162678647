title: A Complex Zumi smells the player 3 squares to either side, and not 4
rule: complex.smell
options: {ticksPerSimpleZumiMove: 5, ticksPerComplexZumiMove: 5, complexZumiSearchDistance: 3}
# One that smells nothing keeps facing the wall.
dice: {direction: [down]}
maze: |
  ###########
  #cc  @  cc#
  ###########
steps:
  - wait: 7
    sometime: {complex-zumi: [[1, 1], [3, 1], [7, 1], [9, 1]]}
