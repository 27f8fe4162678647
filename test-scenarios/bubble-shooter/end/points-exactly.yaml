title: $(winningScore) points win, with bubbles left
rule: end.points
board: |
  .BBBBBBBBBBBBBB.
  .RRRRRRRRRRRRRR.
  .OOOOOO..OOOOOO.
  .OOOOOO..OOOOOO.
  .OOOOOO..OOOOOO.
  .OOOOOO..OOOOOO.
  .RRRRRRRRRRRRRR.
  .RRRRRRRRRRRRRR.
  .RRRRRRRRRRRRRR.
  .RRRRRRRRRRRRRR.
  .RRRRRRRRRRRRRR.
  .RRRRRRRRRRRRRR.
  .RRRRRRRRRRRRRR.
  .RRRRRRRRRRRRRR.
  .RRRRRRRRRRRRRR.
  .RRRRRRRRRRRRRR.
  .RRRRRRRRRRRRRR.
  .....RRRRR......
dice: {ammo: [red]}
steps:
  # The board is made for the lower group to pay just enough. The match is judged by whatever it did pay.
  - click: [250, 100]
  - until: {score: {min: 1}}
    needs: score.pop
    limit: 300
  - wait: 3
  - expect:
      anyOf:
        - {score: {min: $(winningScore)}, ended: won}
        - {score: {max: $(winningScore - 1)}, ended: false}
  # If it paid less, the upper group makes up the rest.
  - click: [250, 100]
  - until: {ended: won}
    limit: 300
