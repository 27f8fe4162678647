title: A Zumi eats on the square that it enters, and not beside it
rule: zumi.eat
hidden: true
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
  - {sprite: simple-zumi, at: [2, 2], dice: {direction: [up, down]}}
maze: |
  ###
  ##s
  #ss@
  ####
steps:
  - press: space up up up right right right
  - until: {walk-through: {includes: [[2, 1]]}}
    needs: goodie.drop
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
  - mark: the wait for the Zumi
  - until: {simple-zumi: {includes: [[2, 1]]}}
    needs: zumi.walk
    limit: $(12 * fuse)
    always: {anyOf: [{walk-through: {includes: [[2, 1]]}}, {simple-zumi: {includes: [[2, 1]]}}]}
  - within: 1
    expect: {walk-through: [[1, 1]], score: {change: 0}, lives: {change: 0}, heard: {got-goodie: 0}}
