title: Every bubble of row 0 holds up its own cluster
rule: match.drop
board: |
  ..B...RRRR...K.O
  ..O......P...P.B
dice: {ammo: [red]}
steps:
  # The shot lands in cell (1, 7). 5 bubbles pop, and 1 drops.
  - click: [250, 100]
  - wait: 45
  - expect:
      bubble:
        - {cell: [0, 2], variant: blue}
        - {cell: [0, 13], variant: pink}
        - {cell: [0, 15], variant: orange}
        - {cell: [1, 2], variant: orange}
        - {cell: [1, 13], variant: purple}
        - {cell: [1, 15], variant: blue}
