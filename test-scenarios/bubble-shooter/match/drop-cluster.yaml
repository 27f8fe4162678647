title: A whole cluster drops, whatever its colours
rule: match.drop
board: |
  B.....RRRRR.....
  ..........O.....
  ..........KP....
  ..........RB....
dice: {ammo: [red]}
steps:
  # The shot lands in cell (1, 7). 6 bubbles pop, and 5 drop.
  - click: [250, 100]
  - wait: 45
  - expect:
      bubble: [{cell: [0, 0], variant: blue}]
