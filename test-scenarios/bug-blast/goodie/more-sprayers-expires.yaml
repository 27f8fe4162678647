title: A more-sprayers goodie that nobody takes goes after goodieLifetimeInTicks, and does nothing
rule: goodie.lifetime
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 100
  goodieLifetimeInTicks: 7
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
maze: |
  ##
  #s@
  ###
steps:
  - press: space up up up right right right
  - until: {more-sprayers: [[1, 1]]}
    needs: goodie.drop
    limit: $(4 * fuse)
  - mark: the drop
  # Its first turn is on the tick it appears, so it goes 6 ticks later. One more or less is allowed here.
  - wait: 9
    gap: {from: {more-sprayers: [[1, 1]]}, to: {more-sprayers: []}, ticks: {min: 5, max: 7}}
    expect: {heard: {got-goodie: 0}, score: {change: 0}, lives: 3}
