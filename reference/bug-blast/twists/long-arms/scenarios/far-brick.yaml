title: The end of a strong arm destroys a brick
rule: sprayer.strong
needs: [spray.bricks]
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
  #*    s    *#
  #     @     #
  #*    s    *#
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
  - press: right right space left left left left left
    expect: {destroyable-brick: {count: 4}}
  - until: {heard: {spray: {min: 1}}}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
    expect: {destroyable-brick: {count: 3}}
