title: With minCluster 3, three pop
rule: match.size
options: {minCluster: 3}
board: |
  B......OO.......
dice: {ammo: [orange]}
steps:
  # The shot lands in cell (1, 7). 3 bubbles pop.
  - click: [250, 100]
  - wait: 45
  - expect:
      bubble: [{cell: [0, 0], variant: blue}]
