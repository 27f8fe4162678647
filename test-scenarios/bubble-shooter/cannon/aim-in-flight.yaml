title: The cannon goes on turning while a shot flies
rule: cannon.aim
needs: [shot.fire]
board: |
  B...............
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - wait: 3
  - point: [100, 300]
  - wait: 1
  - expect: {cannon: [{angle: 248.704}]}
  - point: [420, 200]
  - wait: 1
  - expect: {cannon: [{angle: 289.323}]}
