title: A kind with a chance of 0 never comes
rule: goodie.kind
hidden: true
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 100
dice: {goodie-drop: [50]}
diceFor:
  - {sprite: simple-zumi, at: [4, 3], dice: {direction: [up], goodie-kind: [0]}}
  - {sprite: simple-zumi, at: [4, 1], dice: {direction: [down], goodie-kind: [99]}}
maze: |
  #########
  #   s   #
  #   @   #
  #   s   #
  #########
steps:
  - press: space left left left right right right right right right up
  - until: {not: {extra-life: [], walk-through: [], more-sprayers: []}}
    needs: goodie.drop
    limit: $(4 * fuse)
    expect: {extra-life: [], walk-through: [], more-sprayers: [[4, 3], [4, 1]]}
