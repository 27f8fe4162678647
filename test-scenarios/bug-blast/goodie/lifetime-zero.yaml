title: A goodie with a lifetime of 0 does not stay for ever
rule: goodie.lifetime
hidden: true
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 100
  probOfMoreSprayersGoodie: 0
  goodieLifetimeInTicks: 0
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
maze: |
  #####
  #  ##
  #@s #
  #####
steps:
  - expect: {simple-zumi: [[2, 1]]}
  - press: space up right
  - wait: 43
    expect: {simple-zumi: [], walk-through: [], lives: 3}
