title: An ammo drop fills up to $(mostBullets) at most
rule: drop.ammo
options: {bullets: $(mostBullets - 5)}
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
    expect: {ammo-1: $(mostBullets)}
