title: A group spreads up to the left and to the right, from even and odd rows
rule: match.neighbours
board: |
  BBBBBBBBBBBBBBBB
  BBBBBRBBBRBBBBBB
  BBBBBBRBBRBBBBBB
  BBBBBBRBRBBBBBBB
  BBBBBBBRRBBBBBBB
dice: {ammo: [red]}
steps:
  # The shot lands in cell (5, 7). 9 bubbles pop.
  - click: [250, 100]
  - wait: 37
  - expect:
      bubble:
        count: 72
        excludes:
          - {cell: [1, 5]}
          - {cell: [1, 9]}
          - {cell: [2, 6]}
          - {cell: [2, 9]}
          - {cell: [3, 6]}
          - {cell: [3, 8]}
          - {cell: [4, 7]}
          - {cell: [4, 8]}
          - {cell: [5, 7]}
