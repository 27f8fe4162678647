title: A chasing Complex Zumi eats a goodie on its way
rule: zumi.eat
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 100
  goodieLifetimeInTicks: 1000
  ticksPerSimpleZumiMove: $(2 * fuse)
  ticksPerComplexZumiMove: $(2 * fuse)
  complexZumiSearchDistance: 12
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
diceFor:
  - {sprite: complex-zumi, at: [1, 2], dice: {direction: [left]}}
maze: |
  ###
  #c#
  # s@
  ####
steps:
  - press: space up up up right right right
  - until: {more-sprayers: {includes: [[2, 1]]}}
    needs: goodie.drop
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
  - mark: the wait for the Zumi
  - until: {complex-zumi: {includes: [[2, 1]]}}
    needs: complex.chase
    limit: $(12 * fuse)
    always: {anyOf: [{more-sprayers: {includes: [[2, 1]]}}, {complex-zumi: {includes: [[2, 1]]}}]}
  - within: 1
    expect: {more-sprayers: [], score: {change: 0}, lives: {change: 0}, heard: {got-goodie: 0}}
