title: An extra life that nobody takes goes after goodieLifetimeInTicks, and does nothing
rule: goodie.lifetime
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 100
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 0
  goodieLifetimeInTicks: 12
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
  - mark: the drop
  # Its first turn is on the tick it appears, so it goes 11 ticks later. One more or less is allowed here.
  - wait: 14
    gap: {from: {extra-life: [[1, 1]]}, to: {extra-life: []}, ticks: {min: 10, max: 12}}
    expect: {heard: {got-goodie: 0}, score: {change: 0}, lives: 3}
