title: A goodie's first turn is on the tick that makes it, so with a lifetime of 10 it goes 9 ticks later
rule: world.order.newcomers
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 100
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 0
  goodieLifetimeInTicks: 10
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
maze: |
  ##
  #s@
  ###
steps:
  - press: space up up up right right right
  - until: {extra-life: [[1, 1]]}
    needs: goodie.drop
    limit: $(4 * fuse)
  - wait: 12
    gap: {from: {extra-life: [[1, 1]]}, to: {extra-life: []}, ticks: 9}
