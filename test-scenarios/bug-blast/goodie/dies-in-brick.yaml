title: A player who is in a brick when walk-through ends dies
rule: goodie.walk-through
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 100
  probOfMoreSprayersGoodie: 0
  walkThruLifetimeTicks: 10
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
  # The timer reaches 0 on tick 47 + 10, and the player dies on tick 58.
  - press: right right
  - wait: 5
    always: {player: [[4, 1]], lives: 3}
  - wait: 5
    sometime: {status: PLAYER_DIED}
    expect: {lives: 2, heard: {player-die: 1}}
