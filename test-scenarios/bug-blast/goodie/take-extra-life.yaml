title: Taking an extra life pays 1000 and plays got-goodie, once
rule: goodie.pickup
hidden: true
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 100
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 0
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
maze: |
  #####
  #  ##
  #@s #
  #####
steps:
  - press: space up right
  - wait: 43
  # Standing above it or beside it is not enough.
  - press: left down
  - wait: 1
    expect: {extra-life: [[2, 1]], heard: {got-goodie: 0}}
  - mark: the step onto the goodie
  - press: right
  - wait: 4
    expect: {extra-life: [], score: {change: 1000}, heard: {got-goodie: 1}, lives: {min: 3}}
