title: The higher sprayer limit ends with a death
rule: level.restart
needs: [goodie.more-sprayers]
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 100
  boostedSprayerLifetimeTicks: 1000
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
  - press: space down space down space down space
    expect: {sprayer: {count: {min: 4}}}
  - until: {status: PLAYER_DIED}
    needs: spray.player
    limit: $(4 * fuse)
  - press: down space down space down space down space
    expect: {sprayer: {count: {min: 1, max: 3}, where: {x: 2}}}
