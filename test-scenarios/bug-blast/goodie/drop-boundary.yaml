title: With a chance of 40, a roll of 39 leaves a goodie and a roll of 40 does not
rule: goodie.drop
options:
  probOfGoodieOverall: 40
  probOfExtraLifeGoodie: 100
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 0
dice: {direction: [down], goodie-kind: [50]}
diceFor:
  - {sprite: simple-zumi, at: [2, 1], dice: {goodie-drop: [39, 99]}}
  - {sprite: simple-zumi, at: [3, 1], dice: {goodie-drop: [40, 0]}}
maze: |
  #####
  #  ##
  #@ss#
  #####
steps:
  - press: space up right
  - wait: 43
    expect: {simple-zumi: [], extra-life: [[2, 1]], walk-through: [], more-sprayers: [], lives: 3}
