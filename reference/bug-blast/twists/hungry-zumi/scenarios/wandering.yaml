title: A wandering Complex Zumi eats a goodie
rule: zumi.eat
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 100
  probOfMoreSprayersGoodie: 0
  goodieLifetimeInTicks: 1000
  ticksPerSimpleZumiMove: $(2 * fuse)
  ticksPerComplexZumiMove: $(2 * fuse)
  complexZumiSearchDistance: 0
# The upper Zumi is blocked on its first action, and steps down on its second.
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
diceFor:
  - {sprite: complex-zumi, at: [1, 2], dice: {direction: [left, down]}}
maze: |
  ###
  #c#
  #s@
  ###
steps:
  - press: space right up up up right right
  - until: {walk-through: {includes: [[1, 1]]}}
    needs: goodie.drop
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
  - mark: the wait for the Zumi
  - until: {complex-zumi: {includes: [[1, 1]]}}
    needs: complex.wander
    limit: $(40 * fuse)
    always: {anyOf: [{walk-through: {includes: [[1, 1]]}}, {complex-zumi: {includes: [[1, 1]]}}]}
  - within: 1
    expect: {walk-through: [], score: {change: 0}, lives: {change: 0}, heard: {got-goodie: 0}}
