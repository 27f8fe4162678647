title: A bubble may be held from the side, or from below
rule: match.drop
hidden: true
board: |
  B.....RRRR....B.
  .........O....K.
  ..........P...O.
  ..........KPOK..
dice: {ammo: [red]}
steps:
  # The shot lands in cell (1, 7). 5 bubbles pop.
  - click: [250, 100]
  - wait: 45
  - expect:
      bubble:
        - {cell: [0, 0], variant: blue}
        - {cell: [0, 14], variant: blue}
        - {cell: [1, 9], variant: orange}
        - {cell: [1, 14], variant: pink}
        - {cell: [2, 10], variant: purple}
        - {cell: [2, 14], variant: orange}
        - {cell: [3, 10], variant: pink}
        - {cell: [3, 11], variant: purple}
        - {cell: [3, 12], variant: orange}
        - {cell: [3, 13], variant: pink}
