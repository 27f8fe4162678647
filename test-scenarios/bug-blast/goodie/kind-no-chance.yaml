title: A kind with a chance of 0 never comes
rule: goodie.kind
hidden: true
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 100
dice: {direction: [down], goodie-drop: [50]}
diceFor:
  - {sprite: simple-zumi, at: [2, 1], dice: {goodie-kind: [0]}}
  - {sprite: simple-zumi, at: [3, 1], dice: {goodie-kind: [99]}}
maze: |
  #####
  #  ##
  #@ss#
  #####
steps:
  - press: space up right
  - wait: 43
    expect: {extra-life: [], walk-through: [], more-sprayers: [[2, 1], [3, 1]], lives: 3}
