title: Points from several shots add up to a win
rule: end.points
needs: [shot.reload]
hidden: true
board: |
  BBBBBBKKKKBBBBBB
  RRRRRRRRRRRRRRRR
  RRRRRRRRRRRRRRRR
  RRRRRRRRRRRRRRRR
  RRRRRRRRRRRRRRRR
  RRRRRRRRRRRRRRRR
  RRRRRRRRRRRRRRRR
  RRRRRRRRRRRRRRRR
  RRRRRRRRRRRRRRRR
  RRRRRRRRRRRRRRRR
  ..RRRRRRRRRRRRR.
dice: {ammo: [red, pink]}
steps:
  # The shot lands in cell (11, 7). 158 bubbles pop.
  - click: [250, 100]
  - wait: 25
  - expect: {score: 7900, ended: false}
  # The shot lands in cell (1, 7). 5 bubbles pop.
  - click: [250, 100]
  - wait: 45
  - expect: {score: 8150, ended: won}
