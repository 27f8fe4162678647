title: Of the bubbles in its way, a shot stops at the first that it would touch
rule: land.contact
board: |
  .....BBBBBB.....
  .....O..........
  ......O.........
  ......O.........
  ......OKK.......
dice: {ammo: [red]}
steps:
  # The path is 518.874 long and ends at (250, 165.938), against the bubble in (4, 8).
  # The nearest cell is (5, 7).
  - click: [250, 100]
  - wait: 37
  - expect:
      bubble:
        count: 13
        includes: [{cell: [5, 7], variant: red}]
