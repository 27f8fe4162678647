title: Shots can stick in both top corners
rule: land.ceiling
hidden: true
board: |
  .......B........
dice: {ammo: [red, orange]}
steps:
  - point: [50, 100]
  - wait: 1
  # The path is 707.701 long and ends at (20.995, 15.1875), at the ceiling.
  # The nearest cell is (0, 0).
  - click: [50, 100]
  - wait: 50
  - point: [450, 100]
  - wait: 1
  # The path is 707.701 long and ends at (479.005, 15.1875), at the ceiling.
  # The nearest cell is (0, 15).
  - click: [450, 100]
  - wait: 50
  - expect:
      bubble:
        - {cell: [0, 0], variant: red}
        - {cell: [0, 7], variant: blue}
        - {cell: [0, 15], variant: orange}
