title: Every dropped bubble scores 100, even one of the shot's colour
rule: score.drop
hidden: true
board: |
  B...RRRRRRR.....
  ....K.....O.....
  ....RP....KP....
dice: {ammo: [red]}
steps:
  # The shot lands in cell (1, 7). 8 bubbles pop, and 6 drop.
  - click: [250, 100]
  - wait: 45
  # 8 x 50 + 6 x 100
  - expect: {score: 1000}
