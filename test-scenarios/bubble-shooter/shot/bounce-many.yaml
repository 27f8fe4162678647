title: A shallow shot bounces again and again
rule: shot.bounce
hidden: true
board: |
  B...............
dice: {ammo: [red]}
steps:
  - point: [480, 620]
  - wait: 1
  - click: [480, 620]
  - wait: 29
  - expect: {shot: [[286.493, 562.759]]}
  - wait: 30
  - expect: {shot: [[177.013, 440.705]]}
  - wait: 35
  - expect: {shot: [[287.292, 298.309]]}
  - wait: 40
  - expect: {shot: [[320.592, 135.571]]}
