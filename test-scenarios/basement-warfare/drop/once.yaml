title: A drop has its effect once, and leaves the screen in that tick
rule: drop.pickup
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
  - until: {ammo-1: {change: {min: 1}}}
    with: d
    limit: 150
    needs: drop.ammo
    expect: {ammo-drop: []}
  - mark: the pick-up
  - wait: 5
    always: {ammo-1: {change: 0}}
