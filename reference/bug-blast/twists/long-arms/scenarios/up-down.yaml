title: A strong sprayer reaches $(reach + 1) squares up and down
rule: sprayer.strong
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 100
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
  # Kill two Zumi, and step onto one of their goodies.
  - press: space up up up left right right
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
  - press: down down down
  - mark: the pick-up
  - press: space up up up up up
  - until: {anyOf: [{spray: {includes: [{y: $(5 - reach)}]}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
    expect:
      spray:
        includes: [{y: $(5 - reach)}, {y: $(7 + reach)}]
        excludes: [{y: $(4 - reach)}, {y: $(8 + reach)}]
