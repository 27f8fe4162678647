title: A goodie takes its first turn on the tick it is made, and can be taken on its last
rule: world.order.last-turn
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 100
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 0
  goodieLifetimeInTicks: 10
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
maze: |
  #####
  #  ##
  #@ss#
  #####
steps:
  - press: space up right
  - wait: 36
    expect: {extra-life: []}
  # Their ten turns are ticks 40 to 49. On the last, one is taken and the other expires.
  - wait: 9
    always: {extra-life: [[2, 1], [3, 1]]}
  - press: down
    expect: {extra-life: [], heard: {got-goodie: 1}, lives: 4}
