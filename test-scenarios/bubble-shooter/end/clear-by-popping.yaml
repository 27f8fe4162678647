title: Popping the last bubbles wins
rule: end.clear
board: |
  ......RRRR......
dice: {ammo: [red]}
steps:
  # The shot lands in cell (1, 7). 5 bubbles pop.
  - click: [250, 100]
  - wait: 45
  - expect: {ended: won}
