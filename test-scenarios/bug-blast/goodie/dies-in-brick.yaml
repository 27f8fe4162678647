title: A player who is in a brick when walk-through ends dies
rule: goodie.walk-through
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 100
  probOfMoreSprayersGoodie: 0
  walkThruLifetimeTicks: 10
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
diceFor:
  - {sprite: simple-zumi, at: [6, 3], dice: {direction: [up]}}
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
  # The timer reaches 0 on the 10th tick after the pick-up, and the player dies on the 11th.
  - press: left left left left
  - wait: 4
    always: {anyOf: [{player: [{x: 2}]}, {player: [{x: 10}]}]}
  - wait: 5
    sometime: {status: PLAYER_DIED}
    expect: {lives: 2, heard: {player-die: 1}}
