title: A second walk-through sets the timer again, and the times do not add up
rule: goodie.walk-through
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 100
  probOfMoreSprayersGoodie: 0
  walkThruLifetimeTicks: 20
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
maze: |
  #######
  #  ####
  #@ss* #
  #######
steps:
  # Kill the Zumi, and step onto its goodie on tick 47.
  - press: space up right
  - wait: 43
  - press: down
  - wait: 1
  - wait: 10
  # The second pick-up, on tick 59, moves the end from tick 67 to tick 79. Added up, it would be tick 87.
  - press: right
  - wait: 15
  - press: right
    expect: {player: [[4, 1]]}
  - press: left
  - wait: 5
  - press: right
    expect: {player: [[3, 1]], lives: 3}
