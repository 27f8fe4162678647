title: A cluster that touches only a side wall drops
rule: match.drop
hidden: true
board: |
  BBBBBBBBBBBBBBBB
  RRRRRRRRRRRRRRRR
  O..............K
  P..............O
dice: {ammo: [red]}
steps:
  # The shot lands in cell (2, 8). 17 bubbles pop, and 4 drop.
  - click: [250, 100]
  - wait: 43
  - expect:
      bubble:
        count: 16
        excludes: [{cell: [2, 0]}, {cell: [2, 15]}, {cell: [3, 0]}, {cell: [3, 15]}]
