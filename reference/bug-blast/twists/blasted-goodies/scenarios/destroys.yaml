title: A goodie outlasts the spray that made it, and the next sprayer destroys it for nothing
rule: goodie.blast
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 100
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 0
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
  - until: {extra-life: {includes: [[2, 6]]}}
    needs: goodie.drop
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
  - mark: the second sprayer
  - press: down down down down down space up up up up up
    always: {extra-life: [[2, 6]]}
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
    expect: {extra-life: []}
  - wait: 3
    expect: {score: {change: 0}, lives: {change: 0}, heard: {got-goodie: 0, enemy-die: 0}}
