title: A walk-through goodie that nobody takes goes after goodieLifetimeInTicks, and does nothing
rule: goodie.lifetime
hidden: true
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 100
  probOfMoreSprayersGoodie: 0
  goodieLifetimeInTicks: 20
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
maze: |
  ##
  #s@
  ###
steps:
  - press: space up up up right right right
  - until: {walk-through: [[1, 1]]}
    needs: goodie.drop
    limit: $(4 * fuse)
  - mark: the drop
  # Its first turn is on the tick it appears, so it goes 19 ticks later. One more or less is allowed here.
  - wait: 22
    gap: {from: {walk-through: [[1, 1]]}, to: {walk-through: []}, ticks: {min: 18, max: 20}}
    expect: {heard: {got-goodie: 0}, score: {change: 0}, lives: 3}
