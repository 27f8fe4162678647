title: A shot that meets nothing sticks to the ceiling
rule: land.ceiling
board: |
  B...............
dice: {ammo: [orange, blue]}
steps:
  # The path is 669.625 long and ends at (250, 15.1875), at the ceiling.
  # The nearest cell is (0, 8).
  - click: [250, 100]
  - wait: 47
  - expect:
      bubble: [{cell: [0, 0], variant: blue}, {cell: [0, 8], variant: orange}]
  # The shot has gone, unless it is a new one in the cannon.
  - expect: {shot: {count: 0, where: {y: {max: 684}}}}
