title: A random board is coloured by the board die, in reading order
rule: board.random
files: {}
dice:
  board: [red, pink, purple, blue, orange, blue, pink]
  ammo: [pink]
steps:
  # The die starts over after its seven faces. The ranges are the first two cells of row 1, and the start of row 2.
  - expect:
      bubble:
        includes:
          - {cell: [0, 0], variant: red}
          - {cell: [0, 1], variant: pink}
          - {cell: [0, 2], variant: purple}
          - {cell: [0, 15], variant: pink}
          - {x: {max: 35}, y: {min: 35, max: 55}, variant: purple}
          - {x: {min: 40, max: 65}, y: {min: 35, max: 55}, variant: blue}
          - {x: {max: 35}, y: {min: 60, max: 85}, variant: orange}
  - expect: {bubble: {count: $(ceiling(16 * randomRows / 7)), where: {variant: red}}}
