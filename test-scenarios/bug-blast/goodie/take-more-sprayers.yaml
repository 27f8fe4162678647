title: Taking a more-sprayers goodie pays $(goodiePoints) and plays got-goodie, once
rule: goodie.pickup
options:
  probOfGoodieOverall: 100
  probOfExtraLifeGoodie: 0
  probOfWalkThruGoodie: 0
  probOfMoreSprayersGoodie: 100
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
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
  - mark: the walk to the goodie
  # Standing beside it is not enough.
  - press: left left
  - wait: 2
    expect: {more-sprayers: {count: 2}, heard: {got-goodie: 0}}
  - press: left
  - until: {anyOf: [{more-sprayers: {count: 1}}, {score: {change: {min: 1}}}, {heard: {got-goodie: 1}}]}
    limit: 2
    expect: {score: {change: $(goodiePoints)}, sounds: {includes: [got-goodie]}}
  - wait: 4
    expect: {more-sprayers: {count: 1}, score: {change: $(goodiePoints)}, heard: {got-goodie: 1}}
