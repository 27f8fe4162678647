title: Dropping the last bubbles wins
rule: end.clear
needs: [match.drop]
hidden: true
board: |
  ......RRRR......
  .........O......
dice: {ammo: [red]}
steps:
  # The shot lands in cell (1, 7). 5 bubbles pop, and 1 drops.
  - click: [250, 100]
  - wait: 45
  - expect: {ended: won}
