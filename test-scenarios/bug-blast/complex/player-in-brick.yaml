title: No path leads to a player who stands in a brick
rule: complex.wander
needs: [goodie.walk-through]
hidden: true
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 100
  probOfMoreSprayersGoodie: 0
  walkThruLifetimeTicks: 1000
  ticksPerSimpleZumiMove: $(3 * fuse)
  ticksPerComplexZumiMove: $(3 * fuse)
  complexZumiSearchDistance: 12
dice: {direction: [left], goodie-drop: [50], goodie-kind: [50]}
diceFor:
  - {sprite: simple-zumi, at: [3, 6], dice: {direction: [right]}}
  - {sprite: complex-zumi, at: [2, 11], dice: {direction: [up]}}
maze: |
  #####
  #   #
  # c #
  #* *#
  #   #
  #   #
  #   #
  #s@s#
  #   #
  #   #
  #   #
  #* *#
  #   #
  #####
steps:
  # Kill both Zumi, and step onto one of their goodies.
  - press: space up up up left right right
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
  - press: down down down
  - press: down down down down
    expect: {anyOf: [{player: [{y: 2}]}, {player: [{y: 10}]}]}
  - until: {complex-zumi: {excludes: [[2, 11]]}}
    limit: $(6 * fuse)
    expect: {complex-zumi: [{y: 12}]}
