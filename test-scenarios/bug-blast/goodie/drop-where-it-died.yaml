title: A Zumi leaves its goodie where it died, and a chance above 100 means always
rule: goodie.drop
options:
  probOfGoodieOverall: 150
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 100
  ticksPerSimpleZumiMove: 2
dice: {direction: [down], goodie-drop: [99], goodie-kind: [50]}
maze: |
  #s
  # @
  ###
steps:
  - press: space up up up right right right
  - until: {not: {extra-life: [], walk-through: [], more-sprayers: []}}
    needs: spray.zumi
    limit: $(4 * fuse)
    expect: {more-sprayers: [[1, 1]]}
