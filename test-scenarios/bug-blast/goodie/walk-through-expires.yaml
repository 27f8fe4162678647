title: A walk-through goodie that nobody takes goes after goodieLifetimeInTicks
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
  #####
  #  ##
  #@s #
  #####
steps:
  - press: space up right
  # Its first turn is on the tick it appears, so it goes 19 ticks later. One more or less is allowed here.
  - wait: 62
    gap: {from: {walk-through: [[2, 1]]}, to: {walk-through: []}, ticks: {min: 18, max: 20}}
    expect: {walk-through: [], heard: {got-goodie: 0}, score: {max: 999}, lives: 3}
