title: A Zumi leaves its goodie where it died, and a chance above 100 means always
rule: goodie.drop
options:
  probOfGoodieOverall: 150
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 100
  ticksPerSimpleZumiMove: 5
dice: {direction: [down], goodie-drop: [99], goodie-kind: [50]}
maze: |
  #####
  #  s#
  #@  #
  #####
steps:
  - press: space up right
  - wait: 43
    expect: {simple-zumi: [], more-sprayers: [[3, 1]], lives: 3}
