title: The music stops when the match is won by clearing the board
rule: sound.music
board: |
  .........RRR....
  ........RRR.....
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - expect: {music: theme}
  - until: {ended: won}
    needs: end.clear
    limit: 300
  - expect: {music: false}
