title: An ammo drop fills up to 99 at most
rule: drop.ammo
options: {bullets: 90}
dice: {drop: [20]}
board: |
  ####
  #11c
  #11
steps:
  - repeat: 3
    steps: [{press: space}, {wait: 29}]
  - hold: d
  - wait: 14
  - release: d
  - expect: {ammo-drop: [], ammo-1: 99}
