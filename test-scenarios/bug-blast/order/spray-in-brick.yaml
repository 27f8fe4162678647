title: Spray kills a player inside a brick in the tick that makes it
rule: world.order.newcomers
needs: [goodie.walk-through, spray.player]
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 50
  probOfMoreSprayersGoodie: 50
  walkThruLifetimeTicks: 1000
  boostedSprayerLifetimeTicks: 1000
dice: {direction: [down], goodie-drop: [75], goodie-kind: [75]}
diceFor:
  - {sprite: simple-zumi, at: [6, 3], dice: {direction: [up], goodie-drop: [25], goodie-kind: [25]}}
maze: |
  #############
  # *   s   * #
  # *   @   * #
  # *   s   * #
  #############
steps:
  # Kill both Zumi, and step onto one of their goodies.
  - press: space right right right down up up
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
  - press: left left left
  # The player takes the other goodie too, then shelters inside the brick beside its next sprayer.
  - press: down down left left left space left
    expect: {anyOf: [{player: [{x: 2}]}, {player: [{x: 10}]}]}
  - until: {anyOf: [{status: PLAYER_DIED}, {spray: {count: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
    expect: {status: PLAYER_DIED}
