title: 8000 points win, with a bubble left
rule: end.points
board: |
  BRRRRRRRRRRRRRRR
  RRRRRRRRRRRRRRRR
  RRRRRRRRRRRRRRRR
  RRRRRRRRRRRRRRRR
  RRRRRRRRRRRRRRRR
  RRRRRRRRRRRRRRRR
  RRRRRRRRRRRRRRRR
  RRRRRRRRRRRRRRRR
  RRRRRRRRRRRRRRRR
  RRRRRRRRRRRRRRRR
dice: {ammo: [red]}
steps:
  # The shot lands in cell (10, 8). 160 bubbles pop.
  - click: [250, 100]
  - wait: 27
  - expect: {score: 8000, ended: won}
