title: The boost ends after boostedSprayerLifetimeTicks, and the sprayers that are out stay
rule: goodie.more-sprayers
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 100
  boostedSprayerLifetimeTicks: 12
  maxBoostedSprayers: 6
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
maze: |
  #######
  #  ####
  #@s   #
  #######
steps:
  # Kill the Zumi, and step onto its goodie on tick 47.
  - press: space up right
  - wait: 43
  - press: down
  - wait: 1
  # The boost lasts from tick 47 to tick 58. The third drop is on tick 56, and the fourth try on tick 61.
  - press: space right space right
  - wait: 3
  - press: space right
  - wait: 3
  - press: space
  - wait: 2
    always: {sprayer: [[2, 1], [3, 1], [4, 1]], player: [[5, 1]], lives: 3}
