title: A Complex Zumi that dies leaves a more-sprayers goodie uneaten
rule: goodie.drop
needs: [complex.wander]
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 100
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
    expect: {more-sprayers: [[1, 1]], complex-zumi: []}
