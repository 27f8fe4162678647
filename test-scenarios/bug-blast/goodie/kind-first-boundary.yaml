title: With chances of 20, 30 and 50, a roll of 19 is an extra life and 20 is walk-through
rule: goodie.kind
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 20
  probOfWalkThruGoodie: 30
  probOfMoreSprayersGoodie: 50
dice: {goodie-drop: [70]}
diceFor:
  - {sprite: simple-zumi, at: [3, 4], dice: {direction: [right], goodie-kind: [19, 99]}}
  - {sprite: simple-zumi, at: [1, 4], dice: {direction: [left], goodie-kind: [20, 99]}}
maze: |
  #####
  #   #
  #   #
  #   #
  #s@s#
  #   #
  #   #
  #   #
  #####
steps:
  - press: space down down down up up up up up up right
  - until: {not: {extra-life: [], walk-through: [], more-sprayers: []}}
    needs: goodie.drop
    limit: $(4 * fuse)
    expect: {extra-life: [[3, 4]], walk-through: [[1, 4]], more-sprayers: []}
