title: Another group of the same colour stays
rule: match.pop
board: |
  RRRR.BRRRRB.RRRR
dice: {ammo: [red]}
steps:
  # The shot lands in cell (1, 7). 5 bubbles pop.
  - click: [250, 100]
  - wait: 45
  - expect:
      bubble:
        count: 10
        includes:
          - {cell: [0, 0], variant: red}
          - {cell: [0, 3], variant: red}
          - {cell: [0, 12], variant: red}
          - {cell: [0, 15], variant: red}
        excludes: [{cell: [0, 7]}]
