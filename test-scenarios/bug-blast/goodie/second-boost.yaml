title: A second more-sprayers sets the timer again, and the times do not add up
rule: goodie.more-sprayers
hidden: true
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 100
  boostedSprayerLifetimeTicks: 20
  maxBoostedSprayers: 6
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
maze: |
  ########
  #  #####
  #@ss   #
  ########
steps:
  # Kill the Zumi, and step onto its goodie on tick 47.
  - press: space up right
  - wait: 43
  - press: down
  - wait: 1
  - wait: 10
  # The second pick-up, on tick 59, moves the end from tick 67 to tick 79. Added up, it would be tick 87.
  - press: right
  - wait: 1
  - press: space right space right
  - wait: 10
  - press: space right
  - wait: 5
  - press: space
    expect: {sprayer: [[3, 1], [4, 1], [5, 1]], player: [[6, 1]], lives: 3}
