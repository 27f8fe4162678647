title: A Complex Zumi flees while the power lasts, and then chases again
rule: complex.flee
needs: [complex.chase]
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 100
  boostedSprayerLifetimeTicks: $(3 * fuse)
  ticksPerSimpleZumiMove: 125
  ticksPerComplexZumiMove: 125
  complexZumiSearchDistance: 12
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
diceFor:
  - {sprite: simple-zumi, at: [6, 7], dice: {direction: [up]}}
maze: |
  ###############
  ###   s   #####
  ###   @    c  #
  ###   s   #####
  ###############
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
  - until: {not: {complex-zumi: [[11, 6]]}}
    limit: $(4 * fuse)
    expect: {complex-zumi: [[12, 6]]}
  - until: {not: {complex-zumi: [[12, 6]]}}
    limit: $(4 * fuse)
    expect: {complex-zumi: [[11, 6]]}
