title: A random board is coloured by the board die, in reading order
rule: board.random
files: {}
dice:
  board: [red, pink, purple, blue, orange, blue, pink]
  ammo: [pink]
steps:
  # The die starts over after its seven faces.
  - expect:
      bubble:
        count: 128
        includes:
          - {cell: [0, 0], variant: red}
          - {cell: [0, 1], variant: pink}
          - {cell: [0, 2], variant: purple}
          - {cell: [0, 15], variant: pink}
          - {cell: [1, 0], variant: purple}
          - {cell: [1, 1], variant: blue}
          - {cell: [7, 15], variant: pink}
