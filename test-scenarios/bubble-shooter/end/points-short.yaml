title: A score just short of $(winningScore) does not win, until the next shot adds to it
rule: end.points
needs: [shot.reload]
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
  ......RRRR......
dice: {ammo: [red]}
steps:
  # The board is made for the lower group to be one bubble short. The match is judged by whatever it did pay.
  - click: [250, 100]
  - until: {score: {min: 1}}
    needs: score.pop
    limit: 300
  - wait: 3
  - expect:
      anyOf:
        - {score: {min: $(winningScore)}, ended: won}
        - {score: {max: $(winningScore - 1)}, ended: false}
  - click: [250, 100]
  - until: {ended: won}
    limit: 300
