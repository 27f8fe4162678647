title: A sprayer dropped with more sprayers on reaches $(reach + 1) squares to each side
rule: sprayer.strong
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 100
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
  # Kill two Zumi, and step onto one of their goodies.
  - press: space right right right down up up
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
  - press: left left left
  - mark: the pick-up
  - press: space right right right right right
  - until: {anyOf: [{spray: {includes: [{x: $(5 - reach)}]}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
    expect:
      spray:
        includes: [{x: $(5 - reach)}, {x: $(7 + reach)}]
        excludes: [{x: $(4 - reach)}, {x: $(8 + reach)}]
