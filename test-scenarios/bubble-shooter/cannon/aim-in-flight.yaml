title: The cannon goes on turning while a shot flies
rule: cannon.aim
board: |
  B...............
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - until: {shot: {includes: [{y: {max: 684}}]}}
    needs: shot.fire
    limit: 10
  - point: [100, 300]
  - wait: 1
  - expect: {cannon: {includes: [{angle: 248.704}]}}
  - point: [420, 200]
  - wait: 1
  - expect: {cannon: {includes: [{angle: 289.323}]}}
