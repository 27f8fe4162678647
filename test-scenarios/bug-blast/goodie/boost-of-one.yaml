title: The limit is maxBoostedSprayers even when that is 1, and goes back to $(sprayerLimit)
rule: goodie.more-sprayers
hidden: true
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 100
  boostedSprayerLifetimeTicks: 7
  maxBoostedSprayers: 1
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
  - press: space left space
    expect:
      anyOf: [{sprayer: {count: 1, where: {y: 1}}}, {sprayer: {count: 1, where: {y: 3}}}]
  - wait: 5
  - repeat: $(sprayerLimit)
    steps:
      - press: space left
    expect:
      anyOf:
        - sprayer: {count: $(sprayerLimit), where: {y: 1}}
        - sprayer: {count: $(sprayerLimit), where: {y: 3}}
