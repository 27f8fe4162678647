title: A goodie can be taken on its last turn
rule: world.order.last-turn
needs: [goodie.pickup]
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 100
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 0
  goodieLifetimeInTicks: 20
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
diceFor:
  - {sprite: simple-zumi, at: [6, 3], dice: {direction: [up]}}
maze: |
  #############
  #     s     #
  #     @     #
  #     s     #
  #############
steps:
  - press: space right right right down up up
  - until: {extra-life: {count: {min: 1}}}
    needs: goodie.drop
    limit: $(4 * fuse)
  # That tick was its first turn, so the third step comes on its 20th.
  - wait: 16
  - mark: the walk to the goodie
  - press: left left left
    expect: {anyOf: [{score: {change: {min: 1}}}, {heard: {got-goodie: {min: 1}}}]}
