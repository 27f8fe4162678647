title: More sprayers runs out on time while walk-through is on
rule: goodie.more-sprayers
needs: [goodie.walk-through]
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 50
  probOfMoreSprayersGoodie: 50
  boostedSprayerLifetimeTicks: 12
dice: {direction: [left], goodie-drop: [25], goodie-kind: [25]}
diceFor:
  - {sprite: simple-zumi, at: [3, 6], dice: {direction: [right], goodie-drop: [75], goodie-kind: [75]}}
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
  # Both goodies are taken, and the third drop comes within the boost. The fourth try is well after it.
  - press: left left space down space down space down
    expect: {sprayer: {count: 3}}
  - wait: 8
  - press: space
  - wait: 2
    always: {sprayer: {count: 3}}
