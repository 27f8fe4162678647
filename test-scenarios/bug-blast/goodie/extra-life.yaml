title: Each extra life adds one life, and no power
rule: goodie.extra-life
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 100
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 0
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
maze: |
  ######
  #  ###
  #@ss*#
  ######
steps:
  - press: space up right
  - wait: 43
    always: {lives: 3}
  - press: down
  - wait: 2
    expect: {lives: 4}
  - press: right
  - wait: 2
    expect: {lives: 5}
  - press: right
    expect: {player: [[3, 1]], lives: 5}
