title: Four pop, counting the shot
rule: match.size
board: |
  B......RRR......
dice: {ammo: [red]}
steps:
  # The shot lands in cell (1, 7). 4 bubbles pop.
  - click: [250, 100]
  - wait: 45
  - expect:
      bubble: [{cell: [0, 0], variant: blue}]
