title: From the start, the guide runs straight up to the ceiling
rule: guide.path
board: |
  B...............
dice: {ammo: [red]}
steps:
  - expect: {guide: [{at: [250, 350], width: 669.625, height: 4, angle: 270}]}
