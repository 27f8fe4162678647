title: A sprayer dropped before the pick-up is not strong, and one dropped after it is
rule: sprayer.strong
hidden: true
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 100
  goodieLifetimeInTicks: 200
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
  # Kill two Zumi.
  - press: space right right right down up up
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
  - mark: the walk to the goodie
  # The sprayer is a square short of the goodie, and the player shelters on the far side.
  - press: left left space left left left left left left
  - until: {heard: {spray: {min: 1}}}
    needs: sprayer.fuse
    limit: $(4 * fuse)
    expect: {spray: {includes: [{x: 6}], excludes: [{x: $(4 - reach)}, {x: $(8 + reach)}]}}
  - wait: $(3 * sprayLifetime)
  - press: right right right right right
  - mark: the last sprayer
  - press: space right right right right right
  - until: {heard: {spray: {min: 1}}}
    needs: sprayer.fuse
    limit: $(4 * fuse)
    expect:
      spray:
        includes: [{x: $(5 - reach)}, {x: $(7 + reach)}]
        excludes: [{x: $(4 - reach)}, {x: $(8 + reach)}]
