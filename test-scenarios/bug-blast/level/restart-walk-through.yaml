title: Walking through walls ends with a death
rule: level.restart
needs: [goodie.walk-through]
options: {probOfGoodieOverall: 100, probOfExtraLifeGoodie: 0, probOfWalkThruGoodie: 100, probOfMoreSprayersGoodie: 0}
dice: {goodie-drop: [50], goodie-kind: [50]}
maze: |
  #####
  #  *#
  #@s##
  #####
steps:
  - press: space up right
  - wait: 43
  # The player takes the goodie, good for 200 ticks, and dies about 40 ticks later.
  - press: down
  - wait: 2
  - press: space left
  - wait: 43
    sometime: {status: PLAYER_DIED}
  - press: up right right
    expect: {player: {includes: [[2, 2]], excludes: [[3, 2]]}}
