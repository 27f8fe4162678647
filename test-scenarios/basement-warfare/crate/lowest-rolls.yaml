title: The lowest roll of each range gives its drop
rule: crate.drop
diceFor:
  - {sprite: crate, at: [175, 75], dice: {drop: [0]}}
  - {sprite: crate, at: [225, 75], dice: {drop: [40]}}
  - {sprite: crate, at: [275, 75], dice: {drop: [55]}}
  - {sprite: crate, at: [325, 75], dice: {drop: [70]}}
  - {sprite: crate, at: [375, 75], dice: {drop: [85]}}
  - {sprite: crate, at: [425, 75], dice: {drop: [90]}}
board: |
  #########
  #11cccccc
  #11
steps:
  - repeat: 12
    steps: [{press: space}, {wait: 29}]
  - expect:
      crate: []
      ammo-drop: [{at: [175, 75], width: 31, height: 31}]
      health-drop: [{at: [225, 75], width: 31, height: 31}]
      shield-drop: [{at: [275, 75], width: 31, height: 31}]
      speed-drop: [{at: [325, 75], width: 31, height: 31}]
      damage-drop: [{at: [375, 75], width: 31, height: 31}]
