title: Both powers can be on together
rule: goodie.more-sprayers
hidden: true
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 50
  probOfMoreSprayersGoodie: 50
dice: {direction: [down], goodie-drop: [50]}
diceFor:
  - {sprite: simple-zumi, at: [2, 1], dice: {goodie-kind: [75]}}
  - {sprite: simple-zumi, at: [3, 1], dice: {goodie-kind: [25]}}
maze: |
  #######
  #  ####
  #@ss *#
  #######
steps:
  # Kill the Zumi, and step onto its goodie on tick 47.
  - press: space up right
  - wait: 43
  - press: down
  - wait: 1
  - press: space right
  - wait: 1
  - press: space right space right
    expect: {sprayer: [[2, 1], [3, 1], [4, 1]], player: [[5, 1]], lives: 3}
