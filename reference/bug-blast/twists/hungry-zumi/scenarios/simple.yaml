title: A Simple Zumi eats the goodie that it steps on, and nobody gains by it
rule: zumi.eat
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 100
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 0
  goodieLifetimeInTicks: 1000
  ticksPerSimpleZumiMove: $(2 * fuse)
  ticksPerComplexZumiMove: $(2 * fuse)
  complexZumiSearchDistance: 0
# The upper Zumi is blocked on its first action, and steps down on its second.
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
diceFor:
  - {sprite: simple-zumi, at: [1, 2], dice: {direction: [left, down]}}
maze: |
  ###
  #s#
  #s@
  ###
steps:
  - press: space right up up up right right
  - until: {extra-life: {includes: [[1, 1]]}}
    needs: goodie.drop
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
  - mark: the wait for the Zumi
  - until: {simple-zumi: {includes: [[1, 1]]}}
    needs: zumi.walk
    limit: $(40 * fuse)
    always: {anyOf: [{extra-life: {includes: [[1, 1]]}}, {simple-zumi: {includes: [[1, 1]]}}]}
  - within: 1
    expect: {extra-life: [], score: {change: 0}, lives: {change: 0}, heard: {got-goodie: 0}}
