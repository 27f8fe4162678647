title: The player checks for a brick, then lowers the walk-through timer, then takes the key
rule: world.order.timers
needs: [goodie.walk-through]
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 100
  probOfMoreSprayersGoodie: 0
  walkThruLifetimeTicks: 5
dice: {direction: [left], goodie-drop: [50], goodie-kind: [50]}
diceFor:
  - {sprite: simple-zumi, at: [3, 6], dice: {direction: [right]}}
maze: |
  #####
  #* *#
  #* *#
  #   #
  #   #
  #   #
  #s@s#
  #   #
  #   #
  #   #
  #* *#
  #* *#
  #####
steps:
  # Kill both Zumi, and step onto one of their goodies.
  - press: space up up up left right right
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
  - press: down down down
  # The timer is 1 for the fourth key after the pick-up, and 0 for the fifth.
  - press: down down down down
    expect: {anyOf: [{player: [{y: 2}]}, {player: [{y: 10}]}]}
  - press: down
    expect: {anyOf: [{player: [{y: 2}]}, {player: [{y: 10}]}]}
  - press: up
    expect: {status: PLAYER_DIED}
