title: A group reaches columns 0 and 15
rule: match.neighbours
board: |
  BBBBBBBBBBBBBBBB
  RRRRRRRRRRRRRRRR
  R..............R
dice: {ammo: [red]}
steps:
  # The shot lands in cell (2, 8). 19 bubbles pop.
  - click: [250, 100]
  - wait: 43
  - expect:
      bubble:
        count: 16
        excludes:
          - {cell: [1, 0]}
          - {cell: [1, 1]}
          - {cell: [1, 2]}
          - {cell: [1, 3]}
          - {cell: [1, 4]}
          - {cell: [1, 5]}
          - {cell: [1, 6]}
          - {cell: [1, 7]}
          - {cell: [1, 8]}
          - {cell: [1, 9]}
          - {cell: [1, 10]}
          - {cell: [1, 11]}
          - {cell: [1, 12]}
          - {cell: [1, 13]}
          - {cell: [1, 14]}
          - {cell: [1, 15]}
          - {cell: [2, 0]}
          - {cell: [2, 8]}
          - {cell: [2, 15]}
