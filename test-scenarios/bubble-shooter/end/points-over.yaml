title: A score that jumps past $(winningScore) wins, on that very tick
rule: end.points
hidden: true
board: |
  .BBBBBBBBBBBBBB.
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
  .RRRRRRRRRRRRRR.
  .OOOOOORROOOOOO.
  .OOOOOORROOOOOO.
  .OOOOOORROOOOOO.
  .OOOOOORROOOOOO.
  .OOOOOORROOOOOO.
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - until: {anyOf: [{score: {min: $(winningScore)}}, {ended: won}]}
    needs: score.pop
    limit: 300
  - expect: {ended: won, score: {min: $(winningScore)}}
