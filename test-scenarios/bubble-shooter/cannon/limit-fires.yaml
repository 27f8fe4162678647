title: A click below the cannon fires along the limit, and never downward
rule: cannon.limit
needs: [shot.fire]
board: |
  B...............
dice: {ammo: [red]}
steps:
  - point: [150, 699]
  - wait: 1
  - click: [150, 699]
  - wait: 4
  - expect: {shot: [[176.139, 671.789]]}
