title: From an even row, column c+1 of the rows above and below is no neighbour
rule: match.neighbours
board: |
  BBBBBBBBBBBBBBBB
  BBBBBBBBBBBRBBBB
  BBBBBBBRRRRBBBBB
  ...........R....
dice: {ammo: [red]}
steps:
  # The shot lands in cell (3, 7). 5 bubbles pop.
  - click: [250, 100]
  - wait: 41
  - expect:
      bubble:
        count: 45
        includes: [{cell: [1, 11], variant: red}, {cell: [3, 11], variant: red}]
        excludes: [{cell: [2, 7]}, {cell: [2, 8]}, {cell: [2, 9]}, {cell: [2, 10]}, {cell: [3, 7]}]
