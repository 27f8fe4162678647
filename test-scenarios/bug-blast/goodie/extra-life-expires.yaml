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
  #####
  #  ##
  #@s #
  #####
steps:
  - press: space up right
  # Its first turn is on the tick it appears, so it goes 11 ticks later. One more or less is allowed here.
  - wait: 54
    gap: {from: {extra-life: [[2, 1]]}, to: {extra-life: []}, ticks: {min: 10, max: 12}}
    expect: {extra-life: [], heard: {got-goodie: 0}, score: {max: 999}, lives: 3}
