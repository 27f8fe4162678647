title: From an odd row, column c-1 of the rows above and below is no neighbour
rule: match.neighbours
hidden: true
board: |
  BBBRBBBBBBBBBBBB
  BBBBRRRRRBBBBBBB
  ...R............
dice: {ammo: [red]}
steps:
  # The shot lands in cell (2, 8). 6 bubbles pop.
  - click: [250, 100]
  - wait: 43
  - expect:
      bubble:
        count: 28
        includes: [{cell: [0, 3], variant: red}, {cell: [2, 3], variant: red}]
        excludes:
          - {cell: [1, 4]}
          - {cell: [1, 5]}
          - {cell: [1, 6]}
          - {cell: [1, 7]}
          - {cell: [1, 8]}
          - {cell: [2, 8]}
