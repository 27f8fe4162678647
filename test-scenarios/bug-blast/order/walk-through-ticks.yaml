title: The player checks for a brick, then lowers the walk-through timer, then takes the key
rule: world.order.timers
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 100
  probOfMoreSprayersGoodie: 0
  walkThruLifetimeTicks: 5
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
maze: |
  #######
  #  ####
  #@s **#
  #######
steps:
  - press: space up right
  - wait: 43
  # The timer is set to 5 on tick 47. It is 1 for the key of tick 51, and 0 for the key of tick 52.
  - press: down right
  - wait: 2
  - press: right
    expect: {player: [[4, 1]]}
  - press: right
    expect: {player: [[4, 1]], lives: 3}
  - press: left
    expect: {status: PLAYER_DIED}
