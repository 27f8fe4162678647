title: No path leads to a player who stands in a brick
rule: complex.wander
hidden: true
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 100
  probOfMoreSprayersGoodie: 0
  ticksPerSimpleZumiMove: 55
  ticksPerComplexZumiMove: 55
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
diceFor:
  - {sprite: complex-zumi, at: [6, 1], dice: {direction: [right]}}
maze: |
  #########
  #  ######
  #@s * c #
  #########
steps:
  # Kill the Zumi, and step onto its goodie on tick 47.
  - press: space up right
  - wait: 43
  - press: down
  - wait: 1
  - press: right right
    expect: {player: [[4, 1]]}
  - wait: 8
    expect: {complex-zumi: [[7, 1]], lives: 3}
