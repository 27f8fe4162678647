title: A Complex Zumi smells the player 2 squares above or below, and not 3
rule: complex.smell
options: {ticksPerSimpleZumiMove: 5, ticksPerComplexZumiMove: 5, complexZumiSearchDistance: 2}
# One that smells nothing keeps facing the wall.
dice: {direction: [left]}
maze: |
  ###
  #c#
  #c#
  # #
  #@#
  # #
  #c#
  #c#
  ###
steps:
  - until: {not: {complex-zumi: [[1, 1], [1, 2], [1, 6], [1, 7]]}}
    needs: complex.chase
    limit: 20
    expect: {complex-zumi: [[1, 1], [1, 3], [1, 5], [1, 7]]}
