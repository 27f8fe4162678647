title: A shot takes the nearer of the two cells below the bubble that it hits
rule: land.cell
board: |
  ...B........B...
dice: {ammo: [red, orange]}
steps:
  - point: [355, 100]
  - wait: 1
  # The path is 653.092 long and ends at (365.414, 42), against the bubble in (0, 12).
  # The nearest cell is (1, 11).
  - click: [355, 100]
  - wait: 46
  - expect:
      bubble:
        count: 3
        includes: [{cell: [1, 11], variant: red}]
  - point: [130, 100]
  - wait: 1
  # The path is 655.095 long and ends at (118.322, 43.088), against the bubble in (0, 3).
  # The nearest cell is (1, 3).
  - click: [130, 100]
  - wait: 46
  - expect:
      bubble:
        count: 4
        includes: [{cell: [1, 3], variant: orange}]
