title: Odd rows have a column 0 and a column 15
rule: land.cell
board: |
  B..............B
dice: {ammo: [red, orange]}
steps:
  - point: [45, 100]
  - wait: 1
  # The path is 679.227 long and ends at (25.309, 43.827), against the bubble in (0, 0).
  # The nearest cell is (1, 0).
  - click: [45, 100]
  - wait: 48
  - point: [460, 100]
  - wait: 1
  # The path is 680.749 long and ends at (480.066, 44.119), against the bubble in (0, 15).
  # The nearest cell is (1, 15).
  - click: [460, 100]
  - wait: 48
  - expect:
      bubble:
        - {cell: [0, 0], variant: blue}
        - {cell: [0, 15], variant: blue}
        - {cell: [1, 0], variant: red}
        - {cell: [1, 15], variant: orange}
