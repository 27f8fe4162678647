title: Only a Complex Zumi that smells the player flees
rule: complex.flee
hidden: true
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 100
  boostedSprayerLifetimeTicks: 1000
  ticksPerSimpleZumiMove: 125
  ticksPerComplexZumiMove: 125
  complexZumiSearchDistance: 4
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
diceFor:
  - {sprite: simple-zumi, at: [6, 7], dice: {direction: [up]}}
maze: |
  ##############
  # c ###### c #
  ##############
  #     s     ##
  #     @     ##
  #     s     ##
  ##############
  #############
  #############
  #############
  #############
steps:
  # Kill two Zumi, and step onto one of their goodies.
  - press: space right right right down up up
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
  - press: left left left
  - until: {not: {complex-zumi: [[2, 9], [11, 9]]}}
    limit: $(4 * fuse)
    expect: {complex-zumi: [[1, 9], [11, 9]]}
