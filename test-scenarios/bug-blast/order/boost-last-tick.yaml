title: The player lowers the more-sprayers timer before taking the key
rule: world.order.timers
needs: [goodie.more-sprayers]
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 100
  boostedSprayerLifetimeTicks: 10
  maxBoostedSprayers: 6
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
diceFor:
  - {sprite: simple-zumi, at: [6, 3], dice: {direction: [up]}}
maze: |
  #############
  #     s     #
  #     @     #
  #     s     #
  #############
steps:
  # Kill both Zumi, and step onto one of their goodies.
  - press: space right right right down up up
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
  - press: left left left
  # The fifth try is 10 ticks after the pick-up, when the timer has just reached 0.
  - press: space left space left space left space left
  - wait: 1
  - press: space
    expect:
      anyOf: [{sprayer: {count: 4, where: {y: 1}}}, {sprayer: {count: 4, where: {y: 3}}}]
