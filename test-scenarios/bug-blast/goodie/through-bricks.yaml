title: Walk-through lets the player cross destroyable bricks, and does nothing else
rule: goodie.walk-through
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 100
  probOfMoreSprayersGoodie: 0
  maxBoostedSprayers: 6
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
  - press: space left space left space left space left
    expect: {anyOf: [{player: [{x: 2}]}, {player: [{x: 10}]}]}
  - expect: {sprayer: {count: {max: $(sprayerLimit)}, where: {y: 1}}}
  - expect: {sprayer: {count: {max: $(sprayerLimit)}, where: {y: 3}}}
  # The permanent brick at the end still stops the player.
  - press: left left left
    always: {anyOf: [{player: [{x: 1}]}, {player: [{x: 11}]}]}
  - expect: {destroyable-brick: {count: 6}, lives: 3}
