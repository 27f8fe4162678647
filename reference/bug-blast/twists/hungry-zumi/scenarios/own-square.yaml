title: A Zumi eats on the square that it enters, and nowhere else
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
dice: {direction: [left], goodie-drop: [50], goodie-kind: [50]}
diceFor:
  - {sprite: simple-zumi, at: [3, 4], dice: {direction: [right]}}
  - {sprite: simple-zumi, at: [1, 5], dice: {direction: [left, down]}}
maze: |
  #####
  #   #
  #   #
  #s  #
  #s@s#
  #   #
  #   #
  #   #
  #####
steps:
  - press: space down down down up up up up up up right
  - until: {walk-through: {includes: [[1, 4]]}}
    needs: goodie.drop
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
  - mark: the wait for the Zumi
  - until: {simple-zumi: {includes: [[1, 4]]}}
    needs: zumi.walk
    limit: $(12 * fuse)
    always: {anyOf: [{walk-through: {includes: [[1, 4]]}}, {simple-zumi: {includes: [[1, 4]]}}]}
  - within: 1
    expect: {walk-through: [[3, 4]], score: {change: 0}, lives: {change: 0}, heard: {got-goodie: 0}}
