title: A shot moves on the tick of the click
rule: shot.fire
board: |
  B...............
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - expect: {shot: {includes: [{x: 250, y: {max: 684}}]}}
