title: Of two equally near cells in one row, the shot takes the left one
rule: land.tie
board: |
  B...............
dice: {ammo: [red]}
steps:
  - point: [243, 15.1875]
  - wait: 1
  # The path is 669.662 long and ends at (243, 15.1875), at the ceiling.
  # The nearest cell is (0, 7).
  - click: [243, 15.1875]
  - wait: 47
  # Cell (0, 8) is just as near.
  - expect:
      bubble: [{cell: [0, 0], variant: blue}, {cell: [0, 7], variant: red}]
