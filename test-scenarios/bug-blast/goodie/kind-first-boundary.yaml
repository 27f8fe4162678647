title: With chances of 20, 30 and 50, a roll of 19 is an extra life and 20 is walk-through
rule: goodie.kind
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 20
  probOfWalkThruGoodie: 30
  probOfMoreSprayersGoodie: 50
dice: {direction: [down], goodie-drop: [70]}
diceFor:
  - {sprite: simple-zumi, at: [2, 1], dice: {goodie-kind: [19]}}
  - {sprite: simple-zumi, at: [3, 1], dice: {goodie-kind: [20]}}
maze: |
  #####
  #  ##
  #@ss#
  #####
steps:
  - press: space up right
  - wait: 43
    expect: {extra-life: [[2, 1]], walk-through: [[3, 1]], more-sprayers: [], lives: 3}
