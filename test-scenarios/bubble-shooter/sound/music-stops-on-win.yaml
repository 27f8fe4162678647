title: The music stops when the match is won
rule: sound.music
needs: [end.clear]
board: |
  ......RRRR......
dice: {ammo: [red]}
steps:
  - expect: {music: theme}
  # The shot lands in cell (1, 7). 5 bubbles pop.
  - click: [250, 100]
  - wait: 45
  - expect: {ended: won, music: false}
