title: A dropped bubble scores 100
rule: score.drop
board: |
  B.....RRRR......
  .........O......
dice: {ammo: [red]}
steps:
  # The shot lands in cell (1, 7). 5 bubbles pop, and 1 drops.
  - click: [250, 100]
  - wait: 45
  # 5 x 50 + 100
  - expect: {score: 350}
  - wait: 35
    always: {score: 350}
