title: Of two equally near cells in one row, the shot takes the left one
rule: land.tie
board: |
  B...............
dice: {ammo: [red]}
steps:
  # The path ends halfway between cells (0, 7) and (0, 8).
  - point: [243, 15.1875]
  - wait: 1
  - click: [243, 15.1875]
  - until: {bubble: {count: {min: 2}}}
    needs: land.ceiling
    limit: 300
  - expect: {bubble: {includes: [{cell: [0, 7]}]}}
