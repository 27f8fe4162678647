title: With a chance of 40, a roll of 39 leaves a goodie and a roll of 40 does not
rule: goodie.drop
options:
  probOfGoodieOverall: 40
  probOfExtraLifeGoodie: 100
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 0
dice: {goodie-kind: [50]}
diceFor:
  - {sprite: simple-zumi, at: [4, 3], dice: {direction: [up], goodie-drop: [39, 99]}}
  - {sprite: simple-zumi, at: [4, 1], dice: {direction: [down], goodie-drop: [40, 0]}}
maze: |
  #########
  #   s   #
  #   @   #
  #   s   #
  #########
steps:
  - press: space left left left right right right right right right up
  - until: {not: {extra-life: [], walk-through: [], more-sprayers: []}}
    needs: spray.zumi
    limit: $(4 * fuse)
    expect: {extra-life: [[4, 3]], walk-through: [], more-sprayers: []}
