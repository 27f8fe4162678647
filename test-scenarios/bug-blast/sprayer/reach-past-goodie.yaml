title: A goodie does not end an arm
rule: sprayer.reach
needs: [goodie.drop]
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
  - until: {extra-life: [[2, 6]]}
    needs: goodie.drop
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
  - press: down down down down down space up up up up up
  - until: {spray: {includes: [[3, 6]]}}
    limit: $(4 * fuse)
