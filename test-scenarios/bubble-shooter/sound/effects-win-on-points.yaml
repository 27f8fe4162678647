title: A win on points plays its sound too
rule: sound.effects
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
  - until: {ended: won}
    needs: end.points
    limit: 300
  - expect: {sounds: {includes: [win]}, heard: {win: 1, lose: 0}}
