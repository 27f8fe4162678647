title: The music stops when the match is won on points
rule: sound.music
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
  - expect: {music: theme}
  - until: {ended: won}
    needs: end.points
    limit: 300
  - expect: {music: false}
