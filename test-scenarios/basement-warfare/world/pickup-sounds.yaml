title: A drop is heard once, as it is collected
rule: world.sounds
dice: {drop: [0]}
board: |
  #####
  #c11c
  # 11
steps:
  - press: d
  - until: {anyOf: [{ammo-drop: {count: 1}}, {crate: {count: 1}}]}
    with: space
    limit: 200
    needs: crate.drop
  - mark: the walk
  - until: {anyOf: [{ammo-drop: []}, {ammo-1: {change: {min: 1}}}]}
    with: d
    limit: 150
    needs: drop.pickup
    expect: {sounds: [pickup]}
  - wait: 5
    expect: {heard: {pickup: 1}}
