title: Bricks block the player again after walkThruLifetimeTicks
rule: goodie.walk-through
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 100
  probOfMoreSprayersGoodie: 0
  walkThruLifetimeTicks: 12
dice: {direction: [left], goodie-drop: [50], goodie-kind: [50]}
diceFor:
  - {sprite: simple-zumi, at: [3, 6], dice: {direction: [right]}}
maze: |
  #####
  #   #
  #***#
  #   #
  #   #
  #   #
  #s@s#
  #   #
  #   #
  #   #
  #***#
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
  # The player tries the brick 9 ticks after the pick-up, and again after 14.
  - press: down down down
  - wait: 5
  - press: down
    expect: {anyOf: [{player: [{y: 2}]}, {player: [{y: 10}]}]}
  - press: up
  - wait: 3
  - press: down
  - wait: 2
    always: {anyOf: [{player: [{y: 3}]}, {player: [{y: 9}]}]}
