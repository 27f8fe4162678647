title: Taking one power leaves the other on
rule: goodie.more-sprayers
hidden: true
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 50
  probOfMoreSprayersGoodie: 50
dice: {direction: [down], goodie-drop: [50], goodie-kind: [75]}
diceFor:
  - {sprite: simple-zumi, at: [3, 1], dice: {goodie-kind: [25]}}
maze: |
  #######
  ####  #
  #*ss@s#
  #######
steps:
  - press: space up right
  - wait: 43
  # From right to left, the goodies are more sprayers, walk-through and more sprayers.
  - press: down space left space left space
    expect: {sprayer: [[5, 1], [4, 1], [3, 1]]}
  - press: left left
    expect: {player: [[1, 1]], lives: 3}
