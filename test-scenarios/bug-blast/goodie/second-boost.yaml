title: A second more-sprayers sets the timer again, and the times do not add up
rule: goodie.more-sprayers
hidden: true
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 100
  boostedSprayerLifetimeTicks: 20
  maxBoostedSprayers: 6
  goodieLifetimeInTicks: 200
dice: {direction: [left], goodie-drop: [50], goodie-kind: [50]}
diceFor:
  - {sprite: simple-zumi, at: [3, 6], dice: {direction: [right]}}
maze: |
  #####
  #   #
  #   #
  #   #
  #   #
  #   #
  #s@s#
  #   #
  #   #
  #   #
  #   #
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
  # The second pick-up comes with 8 ticks left. The fourth drop is 16 ticks after it, and the fifth try 23.
  - wait: 10
  - press: left left
  - wait: 9
  - press: space down space down space down space down
  - wait: 5
  - press: space
    expect:
      anyOf: [{sprayer: {count: 4, where: {x: 1}}}, {sprayer: {count: 4, where: {x: 3}}}]
