title: The limit is maxBoostedSprayers even when that is 1, and goes back to 2
rule: goodie.more-sprayers
hidden: true
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 100
  boostedSprayerLifetimeTicks: 10
  maxBoostedSprayers: 1
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
maze: |
  ######
  #  ###
  #@s  #
  ######
steps:
  # Kill the Zumi, and step onto its goodie on tick 47.
  - press: space up right
  - wait: 43
  - press: down
  - wait: 1
  - press: space right space
    expect: {sprayer: [[2, 1]]}
  - wait: 8
  - press: space right space
    expect: {sprayer: [[2, 1], [3, 1]], player: [[4, 1]], lives: 3}
