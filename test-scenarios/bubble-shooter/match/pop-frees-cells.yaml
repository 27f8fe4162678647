title: A later shot flies through the cells of a popped group
rule: match.pop
needs: [shot.reload]
board: |
  B.....RRRR......
dice: {ammo: [red, orange]}
steps:
  # The shot lands in cell (1, 7). 5 bubbles pop.
  - click: [250, 100]
  - wait: 45
  # The shot lands in cell (0, 8).
  - click: [250, 100]
  - wait: 47
  - expect:
      bubble: [{cell: [0, 0], variant: blue}, {cell: [0, 8], variant: orange}]
