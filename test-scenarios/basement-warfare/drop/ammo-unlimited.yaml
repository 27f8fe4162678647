title: An ammo drop leaves unlimited bullets unlimited
rule: drop.ammo
hidden: true
options: {bullets: inf}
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
  - expect: {crate: [], ammo-drop: [], ammo-1: -1}
