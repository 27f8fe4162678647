title: A drop waits until a player overlaps it
rule: drop.pickup
dice: {drop: [20]}
board: |
  ####
  #11c
  #11
steps:
  - repeat: 3
    steps: [{press: space}, {wait: 29}]
  - wait: 200
  - hold: d
  - wait: 9
  - release: d
  - expect: {player-1: [[136, 100]], ammo-drop: [[175, 75]]}
  - press: d
    expect: {ammo-drop: []}
