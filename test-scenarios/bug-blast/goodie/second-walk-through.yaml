title: A second walk-through sets the timer again, and the times do not add up
rule: goodie.walk-through
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 100
  probOfMoreSprayersGoodie: 0
  walkThruLifetimeTicks: 20
  goodieLifetimeInTicks: 200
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
  # The second pick-up comes with 8 ticks left. The player tries the brick 16 ticks after it, and again after 23.
  - wait: 10
  - press: left left down down down
  - wait: 12
  - press: down
    expect: {anyOf: [{player: [{y: 2}]}, {player: [{y: 10}]}]}
  - press: up
  - wait: 5
  - press: down
    expect: {anyOf: [{player: [{y: 3}]}, {player: [{y: 9}]}]}
