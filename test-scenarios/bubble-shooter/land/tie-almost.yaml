title: A cell that is nearer by less than 0.000001 does not win the tie
rule: land.tie
hidden: true
board: |
  B...............
dice: {ammo: [red]}
steps:
  - point: [364.5000002, 15.1875]
  - wait: 1
  # The path is 679.344 long and ends at (364.5, 15.1875), at the ceiling.
  # The nearest cell is (0, 11).
  - click: [364.5000002, 15.1875]
  - wait: 48
  # Cell (0, 12) is nearer by 0.0000004.
  - expect:
      bubble: [{cell: [0, 0], variant: blue}, {cell: [0, 11], variant: red}]
