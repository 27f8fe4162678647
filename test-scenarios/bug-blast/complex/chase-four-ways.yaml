title: A Complex Zumi steps one square toward the player from each side
rule: complex.chase
options: {ticksPerSimpleZumiMove: 3, ticksPerComplexZumiMove: 3}
dice: {direction: [left]}
diceFor:
  - {sprite: complex-zumi, at: [7, 4], dice: {direction: [right]}}
maze: |
  #########
  #   c   #
  #       #
  #       #
  #c  @  c#
  #       #
  #       #
  #   c   #
  #########
steps:
  - until: {not: {complex-zumi: [[1, 4], [7, 4], [4, 7], [4, 1]]}}
    limit: 20
    expect: {complex-zumi: [[2, 4], [6, 4], [4, 6], [4, 2]]}
  - until: {not: {complex-zumi: [[2, 4], [6, 4], [4, 6], [4, 2]]}}
    limit: 20
    expect: {complex-zumi: [[3, 4], [5, 4], [4, 5], [4, 3]], sounds: []}
