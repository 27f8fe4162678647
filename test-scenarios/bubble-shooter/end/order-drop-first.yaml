title: Points for dropped bubbles count before the check for a win
rule: end.order
needs: [score.drop, end.points]
board: |
  .BBBBBBBBBBBBBB.
  .RRRRRRRRRRRRRR.
  .OOOOOORROOOOOO.
  .OOOOOORROOOOOO.
  .OOOOOORROOOOOO.
  .OOOOOORROOOOOO.
  .OOOOOORROOOOOO.
  .OOOOOORROOOOOO.
  .OOOOOORROOOOOO.
  .OOOOOORROOOOOO.
  .OOOOOORROOOOOO.
  .OOOOOORROOOOOO.
  .OOOOOORROOOOOO.
  .OOOOOORROOOOOO.
  .OOOOOORROOOOOO.
  .OOOOOORROOOOOO.
  .OOOOOORROOOOOO.
  .OOOOOORROOOOOO.
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - until: {anyOf: [{bubble: {count: {max: 251}}}, {score: {min: 1}}, {ended: won}]}
    needs: match.pop
    limit: 300
  - wait: 3
  - expect: {ended: won}
