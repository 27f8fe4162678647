title: With chances of 10, 35 and 55, a roll of 44 is walk-through and 45 is more sprayers
rule: goodie.kind
# Walk-through ends below 10 + 35, whatever the overall chance is.
options:
  probOfGoodieOverall: 30
  probOfExtraLifeGoodie: 10
  probOfWalkThruGoodie: 35
  probOfMoreSprayersGoodie: 55
dice: {goodie-drop: [5]}
diceFor:
  - {sprite: simple-zumi, at: [4, 3], dice: {direction: [up], goodie-kind: [44]}}
  - {sprite: simple-zumi, at: [4, 1], dice: {direction: [down], goodie-kind: [45]}}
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
    expect: {extra-life: [], walk-through: [[4, 3]], more-sprayers: [[4, 1]]}
