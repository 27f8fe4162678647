title: A win plays its sound, with the pop's
rule: sound.effects
needs: [end.clear]
board: |
  ......RRRR......
dice: {ammo: [red]}
steps:
  # The shot lands in cell (1, 7). 5 bubbles pop.
  - click: [250, 100]
  - wait: 45
    sometime: {sounds: [pop, win]}
  - expect: {ended: won, heard: {win: 1, lose: 0}}
