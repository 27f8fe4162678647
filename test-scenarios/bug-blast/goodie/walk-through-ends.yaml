title: Bricks block the player again after walkThruLifetimeTicks
rule: goodie.walk-through
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 100
  probOfMoreSprayersGoodie: 0
  walkThruLifetimeTicks: 12
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
maze: |
  #######
  #  ####
  #@s * #
  #######
steps:
  # Kill the Zumi, and step onto its goodie on tick 47.
  - press: space up right
  - wait: 43
  - press: down
  - wait: 1
  # The power lasts from tick 47 to tick 58. The player tries the brick on ticks 56 and 61.
  - press: right
  - wait: 6
  - press: right
    expect: {player: [[4, 1]]}
  - press: left
  - wait: 3
  - press: right
  - wait: 2
    always: {player: [[3, 1]], lives: 3}
