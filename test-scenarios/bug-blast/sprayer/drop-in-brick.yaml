title: No sprayer can be dropped inside a brick
rule: sprayer.drop
needs: [goodie.walk-through]
options: {probOfGoodieOverall: 100, probOfExtraLifeGoodie: 0, probOfWalkThruGoodie: 100, probOfMoreSprayersGoodie: 0}
dice: {goodie-drop: [50], goodie-kind: [50]}
maze: |
  ######
  #  * #
  #@s###
  ######
steps:
  # The only way into a brick is the walk-through goodie that the Zumi leaves.
  - press: space up right
  - wait: 43
  - press: down
  - wait: 2
  - press: up right
    expect: {player: [[3, 2]]}
  - press: space
    expect: {sprayer: {excludes: [[3, 2]]}}
  - press: right space
    expect: {sprayer: {includes: [[4, 2]]}, lives: 3}
