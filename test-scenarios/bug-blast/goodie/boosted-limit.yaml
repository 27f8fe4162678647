title: More sprayers makes the limit maxBoostedSprayers, and does nothing else
rule: goodie.more-sprayers
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 100
  maxBoostedSprayers: 5
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
maze: |
  ###########
  #  ########
  #@s      *#
  ###########
steps:
  # Kill the Zumi, and step onto its goodie on tick 47.
  - press: space up right
  - wait: 43
  - press: down
  - wait: 1
  - repeat: 6
    steps:
      - press: space right
  - press: right
    expect: {sprayer: [[2, 1], [3, 1], [4, 1], [5, 1], [6, 1]], player: [[8, 1]], lives: 3}
