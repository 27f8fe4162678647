title: Each Simple Zumi walks in the direction that it rolled
rule: zumi.walk
options: {ticksPerSimpleZumiMove: 2}
diceFor:
  - {sprite: simple-zumi, at: [3, 4], dice: {direction: [left]}}
  - {sprite: simple-zumi, at: [5, 4], dice: {direction: [right]}}
  - {sprite: simple-zumi, at: [4, 5], dice: {direction: [up]}}
  - {sprite: simple-zumi, at: [4, 3], dice: {direction: [down]}}
maze: |
  #########
  #       #
  #       #
  #   s   #
  #  s s  #
  #   s   #
  #       #
  #@      #
  #########
steps:
  - until: {simple-zumi: [[1, 4], [7, 4], [4, 7], [4, 1]]}
    limit: 20
    sometime: {simple-zumi: [[2, 4], [6, 4], [4, 6], [4, 2]]}
    always: {sounds: {excludes: [spray, enemy-die, player-die, got-goodie, finished-level]}}
