title: Every Zumi takes its turn before every spray, because it is older
rule: world.order
# On tick 42 nine Zumi step into spray that has one turn left. One that moved after its spray would live.
# With so many pairs, a scrambled order cannot get them all right by luck.
options: {ticksPerSimpleZumiMove: 42}
dice: {direction: [right], goodie-drop: [50]}
diceFor:
  - {sprite: simple-zumi, at: [5, 5], dice: {direction: [left]}}
  - {sprite: simple-zumi, at: [7, 3], dice: {direction: [left]}}
  - {sprite: simple-zumi, at: [5, 2], dice: {direction: [left]}}
  - {sprite: simple-zumi, at: [5, 1], dice: {direction: [left]}}
maze: |
  #########
  ###s s###
  ###s  ###
  #s  @  s#
  ###s s###
  ###s s###
  #########
steps:
  - press: space up right
  - wait: 38
    expect: {simple-zumi: [[3, 5], [5, 5], [3, 4], [1, 3], [7, 3], [3, 2], [5, 2], [3, 1], [5, 1]], score: 0}
  - wait: 1
    expect: {simple-zumi: [], spray: [], score: 900, lives: 3}
