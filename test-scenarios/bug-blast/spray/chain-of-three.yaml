title: A sprayer that is set off sets off another in turn
rule: spray.chain
needs: [goodie.more-sprayers]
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
  # Kill both Zumi, and step onto one of their goodies.
  - press: space right right right down up up
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
  - press: left left left
  - mark: the pick-up
  # The first does not reach the third, which has 6 more ticks on its fuse.
  - press: space left left space left left space
    expect: {sprayer: {count: {min: 3}}}
  - repeat: 9
    steps:
      - press: right
  - until: {anyOf: [{sprayer: {count: {max: 2}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - until: {anyOf: [{sprayer: []}, {heard: {spray: 3}}]}
    limit: 4
