title: A group does not wrap round from one side to the other
rule: match.neighbours
board: |
  RBBBBBBBBBBBBBBB
  RBBBBBBRRRRRRRRR
  R...............
dice: {ammo: [red]}
steps:
  # The shot lands in cell (2, 8). 10 bubbles pop.
  - click: [250, 100]
  - wait: 43
  - expect:
      bubble:
        count: 24
        includes:
          - {cell: [0, 0], variant: red}
          - {cell: [1, 0], variant: red}
          - {cell: [2, 0], variant: red}
        excludes:
          - {cell: [1, 7]}
          - {cell: [1, 8]}
          - {cell: [1, 9]}
          - {cell: [1, 10]}
          - {cell: [1, 11]}
          - {cell: [1, 12]}
          - {cell: [1, 13]}
          - {cell: [1, 14]}
          - {cell: [1, 15]}
          - {cell: [2, 8]}
