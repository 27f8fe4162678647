title: 7950 points do not win
rule: end.points
board: |
  BBRRRRRRRRRRRRRR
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
  # The shot lands in cell (10, 8). 159 bubbles pop.
  - click: [250, 100]
  - wait: 27
  - expect: {score: 7950, ended: false}
  - wait: 3
    always: {ended: false}
