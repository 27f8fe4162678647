title: A group spreads down to the left and to the right, from even and odd rows
rule: match.neighbours
board: |
  BBB.RRRRRRRR.B..
  ..BR...R...RBB..
  ..BR....R...RB..
dice: {ammo: [red]}
steps:
  # The shot lands in cell (3, 7). 15 bubbles pop.
  - click: [250, 100]
  - wait: 41
  - expect:
      bubble:
        count: 9
        excludes:
          - {cell: [0, 4]}
          - {cell: [0, 5]}
          - {cell: [0, 6]}
          - {cell: [0, 7]}
          - {cell: [0, 8]}
          - {cell: [0, 9]}
          - {cell: [0, 10]}
          - {cell: [0, 11]}
          - {cell: [1, 3]}
          - {cell: [1, 7]}
          - {cell: [1, 11]}
          - {cell: [2, 3]}
          - {cell: [2, 8]}
          - {cell: [2, 12]}
          - {cell: [3, 7]}
