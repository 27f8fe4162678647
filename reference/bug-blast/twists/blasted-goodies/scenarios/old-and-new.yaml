title: A sprayer destroys an old goodie, and spares the one that its own kill leaves
rule: goodie.blast
needs: [spray.bricks]
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 100
  goodieLifetimeInTicks: 1000
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
maze: |
  ######
  ## ###
  ## ###
  ## ###
  ## ###
  ## ###
  #s@*s#
  ## ###
  ## ###
  ## ###
  ## ###
  ## ###
  ######
steps:
  - press: space up up up up up
  - until: {more-sprayers: {includes: [[1, 6]]}}
    needs: goodie.drop
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
  - mark: the second sprayer
  - press: down down down down down space up up up up up
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
    expect: {more-sprayers: [[4, 6]]}
