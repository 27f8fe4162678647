title: One bubble left is no win
rule: end.clear
board: |
  ......RRRR.....B
dice: {ammo: [red]}
steps:
  # The shot lands in cell (1, 7). 5 bubbles pop.
  - click: [250, 100]
  - wait: 45
  - expect:
      bubble: [{cell: [0, 15], variant: blue}]
  - expect: {ended: false}
