title: A Complex Zumi leaves a goodie too
rule: goodie.drop
needs: [complex.wander]
hidden: true
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 100
  probOfMoreSprayersGoodie: 0
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
maze: |
  #####
  #  ##
  #@ c#
  #####
steps:
  - press: space up right
  - wait: 43
    expect: {complex-zumi: [], walk-through: [[3, 1]], lives: 3}
