title: A pop plays one sound, however many bubbles pop and drop
rule: sound.effects
needs: [match.pop]
board: |
  B.....RRRR......
  .........O......
dice: {ammo: [red]}
steps:
  # The shot lands in cell (1, 7). 5 bubbles pop, and 1 drops.
  - click: [250, 100]
  - wait: 45
  - expect: {heard: {fire: 1, pop: 1, win: 0, lose: 0}}
