title: The boost ends after boostedSprayerLifetimeTicks, and the sprayers that are out stay
rule: goodie.more-sprayers
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 100
  boostedSprayerLifetimeTicks: 12
  maxBoostedSprayers: 6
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
  # The fourth drop is 9 ticks after the pick-up, and the fifth try 14.
  - wait: 2
  - press: space down space down space down space down
  - wait: 3
  - press: space
  - wait: 2
    always:
      anyOf: [{sprayer: {count: 4, where: {x: 1}}}, {sprayer: {count: 4, where: {x: 3}}}]
