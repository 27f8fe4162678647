title: Taking walk-through leaves more sprayers on
rule: goodie.more-sprayers
hidden: true
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 50
  probOfMoreSprayersGoodie: 50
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
  - press: left left space down space down space down space
    expect: {sprayer: {count: {min: 4}}}
