title: Odd rows sit half a bubble to the right, and each bubble has its colour
rule: board.layout
board: |
  R..............K
  P..............B
  O..............R
dice: {ammo: [red]}
steps:
  - expect:
      bubble:
        - {cell: [0, 0], variant: red}
        - {cell: [0, 15], variant: pink}
        - {cell: [1, 0], variant: purple}
        - {cell: [1, 15], variant: blue}
        - {cell: [2, 0], variant: orange}
        - {cell: [2, 15], variant: red}
