title: Player 1 gets a drop that both reach together
rule: drop.pickup
hidden: true
dice: {drop: [0]}
board: |
  ######
  #11c22
  #11 22
  #                          #
steps:
  - until: {anyOf: [{ammo-drop: {count: 1}}, {crate: {count: 0}}]}
    with: space
    limit: 200
    needs: crate.drop
  - mark: the walk
  - until: {anyOf: [{ammo-1: {change: {min: 1}}}, {ammo-2: {change: {min: 1}}}]}
    with: d+left
    limit: 150
    needs: drop.ammo
    expect: {ammo-1: {change: {min: 1}}, ammo-2: {change: 0}}
