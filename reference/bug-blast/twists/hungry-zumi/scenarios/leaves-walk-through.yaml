title: A Complex Zumi that dies leaves a walk-through goodie uneaten
rule: goodie.drop
needs: [complex.wander]
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 100
  probOfMoreSprayersGoodie: 0
  goodieLifetimeInTicks: 1000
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
  - wait: 3
    expect: {walk-through: [[1, 1]], complex-zumi: []}
