title: With chances of 10, 35 and 55, a roll of 44 is walk-through and 45 is more sprayers
rule: goodie.kind
# Walk-through ends below 10 + 35, whatever the overall chance is.
options:
  probOfGoodieOverall: 30
  probOfExtraLifeGoodie: 10
  probOfWalkThruGoodie: 35
  probOfMoreSprayersGoodie: 55
dice: {direction: [down], goodie-drop: [5]}
diceFor:
  - {sprite: simple-zumi, at: [2, 1], dice: {goodie-kind: [44]}}
  - {sprite: simple-zumi, at: [3, 1], dice: {goodie-kind: [45]}}
maze: |
  #####
  #  ##
  #@ss#
  #####
steps:
  - press: space up right
  - wait: 43
    expect: {extra-life: [], walk-through: [[2, 1]], more-sprayers: [[3, 1]], lives: 3}
