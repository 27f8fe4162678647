title: The player lowers the more-sprayers timer before taking the key
rule: world.order.timers
hidden: true
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 100
  boostedSprayerLifetimeTicks: 6
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
maze: |
  #####
  #   #
  #@ss#
  #####
steps:
  - press: space up right
  - wait: 43
  # Five ticks after a pick-up the timer is 1, so a third sprayer is allowed.
  - press: down space left space up space
    expect: {sprayer: [[2, 1], [1, 1], [1, 2]]}
  # Six ticks after the next pick-up it is 0, so a fourth is not.
  - press: right right down
  - wait: 5
  - press: space
    expect: {sprayer: [[2, 1], [1, 1], [1, 2]], player: [[3, 1]], lives: 3}
