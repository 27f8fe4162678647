title: A Complex Zumi leaves a goodie too
rule: goodie.drop
needs: [complex.wander]
hidden: true
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 100
  probOfMoreSprayersGoodie: 0
  complexZumiSearchDistance: 0
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
maze: |
  ##
  #c@
  ###
steps:
  - press: space up up up right right right
  - until: {not: {extra-life: [], walk-through: [], more-sprayers: []}}
    needs: spray.zumi
    limit: $(4 * fuse)
    expect: {walk-through: [[1, 1]]}
