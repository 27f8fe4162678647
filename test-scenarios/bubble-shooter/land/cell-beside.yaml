title: A shot that hits a bubble's left side takes the cell beside it
rule: land.cell
board: |
  ............B...
dice: {ammo: [red]}
steps:
  # The path ends at (352.045, 27.778).
  - point: [354, 15.1875]
  - wait: 1
  - click: [354, 15.1875]
  - until: {bubble: {count: {min: 2}}}
    limit: 300
  - expect: {bubble: {includes: [{cell: [0, 11]}]}}
