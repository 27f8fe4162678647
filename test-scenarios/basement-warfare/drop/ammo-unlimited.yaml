title: An ammo drop leaves unlimited bullets unlimited
rule: drop.ammo
hidden: true
options: {bullets: inf}
dice: {drop: [0]}
board: |
  #####
  #c11c
  # 11
  #                          #
steps:
  - press: d
  - until: {anyOf: [{ammo-drop: {count: 1}}, {crate: {count: 1}}]}
    with: space
    limit: 200
    needs: crate.drop
  - expect: {ammo-drop: {count: 1}}
  - until: {anyOf: [{ammo-drop: {count: 0}}, {heard: {pickup: 1}}]}
    with: d
    limit: 150
    needs: drop.pickup
  - wait: 1
    expect: {ammo-1: -1}
