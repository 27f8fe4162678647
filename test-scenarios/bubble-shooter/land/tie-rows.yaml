title: Of two equally near cells in different rows, the shot takes the upper one
rule: land.tie
board: |
  ....B...........
  ....B...........
  ....B...........
  ....B...........
  ....B...........
dice: {ammo: [red]}
steps:
  - point: [162.1666405426, 153.2239452713]
  - wait: 1
  # The path is 538.796 long and ends at (162.167, 153.224), against the bubble in (4, 4).
  # The nearest cell is (4, 5).
  - click: [162.1666405426, 153.2239452713]
  - wait: 38
  # Cell (5, 4) is just as near.
  - expect:
      bubble:
        count: 6
        includes: [{cell: [4, 5], variant: red}]
