title: Walk-through lets the player cross destroyable bricks, and does nothing else
rule: goodie.walk-through
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 100
  probOfMoreSprayersGoodie: 0
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
maze: |
  ##########
  #  #######
  #@s **   #
  ##########
steps:
  # Kill the Zumi, and step onto its goodie on tick 47.
  - press: space up right
  - wait: 43
  - press: down
  - wait: 1
  - press: right right
    expect: {player: [[4, 1]]}
  - press: up
  - wait: 3
    always: {player: [[4, 1]], lives: 3}
  - press: right right
    expect: {player: [[6, 1]], destroyable-brick: [[4, 1], [5, 1]], lives: 3}
  - press: space right space right space
    expect: {sprayer: [[6, 1], [7, 1]]}
