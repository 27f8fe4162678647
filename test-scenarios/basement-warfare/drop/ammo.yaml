title: An ammo drop gives 20 bullets
rule: drop.ammo
dice: {drop: [20]}
board: |
  ####
  #11c
  #11
steps:
  - repeat: 3
    steps: [{press: space}, {wait: 29}]
  - mark: the walk
  - hold: d
  - wait: 14
  - release: d
  - expect: {ammo-1: {change: 20}, ammo-2: 30}
