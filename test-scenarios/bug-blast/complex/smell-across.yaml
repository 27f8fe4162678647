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
  - until: {not: {complex-zumi: [[1, 1], [2, 1], [8, 1], [9, 1]]}}
    needs: complex.chase
    limit: 20
    expect: {complex-zumi: [[1, 1], [3, 1], [7, 1], [9, 1]]}
