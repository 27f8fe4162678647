title: A more-sprayers goodie that nobody takes goes after goodieLifetimeInTicks
rule: goodie.lifetime
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 100
  goodieLifetimeInTicks: 7
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
maze: |
  #####
  #  ##
  #@s #
  #####
steps:
  - press: space up right
  # Its first turn is on the tick it appears, so it goes 6 ticks later. One more or less is allowed here.
  - wait: 49
    gap: {from: {more-sprayers: [[2, 1]]}, to: {more-sprayers: []}, ticks: {min: 5, max: 7}}
    expect: {more-sprayers: [], heard: {got-goodie: 0}, score: {max: 999}, lives: 3}
