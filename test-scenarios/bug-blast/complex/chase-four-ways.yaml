title: A Complex Zumi steps toward the player from each side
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
  - wait: 8
    always: {sounds: []}
    gap:
      from: {complex-zumi: [[2, 4], [6, 4], [4, 6], [4, 2]]}
      to: {complex-zumi: [[3, 4], [5, 4], [4, 5], [4, 3]]}
      ticks: {min: 1}
