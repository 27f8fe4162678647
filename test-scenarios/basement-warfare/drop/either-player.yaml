title: The player who did not break the crate can collect its drop
rule: drop.pickup
dice: {drop: [0]}
board: |
  ######
  #11c22
  #11 22
steps:
  - until: {anyOf: [{ammo-drop: {count: 1}}, {crate: {count: 0}}]}
    with: space
    limit: 200
    needs: crate.drop
  - mark: the walk
  - until: {ammo-2: {change: {min: 1}}}
    with: left
    limit: 150
    needs: drop.ammo
    expect: {ammo-1: {change: 0}}
