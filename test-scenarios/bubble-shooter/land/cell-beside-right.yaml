title: A shot that hits a bubble's right side takes the cell beside it
rule: land.cell
board: |
  ....B...........
dice: {ammo: [red]}
steps:
  # The path ends at (163.8, 28.883).
  - point: [162, 15.1875]
  - wait: 1
  - click: [162, 15.1875]
  - until: {bubble: {count: {min: 2}}}
    limit: 300
  - expect: {bubble: {includes: [{cell: [0, 5]}]}}
