title: Each bubble of a thick group scores once
rule: score.pop
board: |
  B....OOOOO......
  .....OOOO.......
  ......OOO.......
dice: {ammo: [orange]}
steps:
  # The shot lands in cell (3, 7). 13 bubbles pop.
  - click: [250, 100]
  - wait: 41
  - expect: {score: 650}
