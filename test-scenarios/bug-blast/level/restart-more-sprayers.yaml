title: The higher sprayer limit ends with a death
rule: level.restart
needs: [goodie.more-sprayers]
options: {probOfGoodieOverall: 100, probOfExtraLifeGoodie: 0, probOfWalkThruGoodie: 0, probOfMoreSprayersGoodie: 100}
dice: {goodie-drop: [50], goodie-kind: [50]}
maze: |
  ####
  #  #
  #@s#
  ####
steps:
  - press: space up right
  - wait: 43
  # The player takes the goodie, good for 200 ticks, and dies about 40 ticks later.
  - press: down
  - wait: 2
  - press: space left
  - wait: 43
    sometime: {status: PLAYER_DIED}
  - press: space up space right space
    expect: {sprayer: {includes: [[1, 1], [1, 2]], excludes: [[2, 2]]}}
