title: A goodie beside the spray stays, and one in reach goes
rule: goodie.blast
hidden: true
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 100
  goodieLifetimeInTicks: 1000
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
maze: |
  #####
  # ###
  # ###
  # ###
  # ###
  # ###
  #@s #
  # ###
  # ###
  # ###
  # ###
  # ###
  #####
steps:
  - press: space up up up up up
  - until: {more-sprayers: {includes: [[2, 6]]}}
    needs: goodie.drop
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
  - mark: the second sprayer
  - press: down down down down space up up up up
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
    always: {more-sprayers: [[2, 6]]}
  - mark: the third sprayer
  - press: down down down down down space up up up up up
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
    expect: {more-sprayers: []}
