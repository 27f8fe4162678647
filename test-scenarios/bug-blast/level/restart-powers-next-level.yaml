title: Neither power carries on into the next level
rule: level.restart
needs: [goodie.walk-through, goodie.more-sprayers, exit.finish]
hidden: true
options: {probOfGoodieOverall: 100}
dice: {goodie-drop: [50]}
# With the chances 30, 30 and 40, a roll of 45 is walk-through and 80 is more sprayers.
diceFor:
  - {sprite: simple-zumi, at: [2, 1], dice: {goodie-kind: [45]}}
  - {sprite: simple-zumi, at: [3, 1], dice: {goodie-kind: [80]}}
mazes:
  - |
    ######
    #  ###
    #@sse#
    ######
  - |
    #####
    #@  *
    #
    #
    #
    #####
steps:
  - press: space up right
  - wait: 43
  - press: down right right
  - wait: 2
    expect: {level: 1}
  - press: space right space right space right
  - expect: {sprayer: {includes: [[1, 4], [2, 4]], excludes: [[3, 4]]}}
  - expect: {player: {includes: [[3, 4]], excludes: [[4, 4]]}}
