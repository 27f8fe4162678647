title: Taking a more-sprayers goodie pays 1000 and plays got-goodie, once
rule: goodie.pickup
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 100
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
    expect: {more-sprayers: [[2, 1]], heard: {got-goodie: 0}}
  - mark: the step onto the goodie
  - press: right
  - wait: 4
    expect: {more-sprayers: [], score: {change: 1000}, heard: {got-goodie: 1}, lives: 3}
