title: Taking a walk-through goodie pays $(goodiePoints) and plays got-goodie, once
rule: goodie.pickup
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 100
  probOfMoreSprayersGoodie: 0
dice: {direction: [left], goodie-drop: [50], goodie-kind: [50]}
diceFor:
  - {sprite: simple-zumi, at: [3, 6], dice: {direction: [right]}}
maze: |
  #####
  #   #
  #   #
  #   #
  #   #
  #   #
  #s@s#
  #   #
  #   #
  #   #
  #   #
  #   #
  #####
steps:
  - press: space up up up left right right
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
  - mark: the walk to the goodie
  # Standing beside it is not enough.
  - press: down down
  - wait: 2
    expect: {walk-through: {count: 2}, heard: {got-goodie: 0}}
  - press: down
  - until: {anyOf: [{walk-through: {count: 1}}, {score: {change: {min: 1}}}, {heard: {got-goodie: 1}}]}
    limit: 2
    expect: {score: {change: $(goodiePoints)}, sounds: {includes: [got-goodie]}}
  - wait: 4
    expect: {walk-through: {count: 1}, score: {change: $(goodiePoints)}, heard: {got-goodie: 1}}
