title: Each landing rolls the ammunition die once, whatever is on the board
rule: shot.reload
hidden: true
board: |
  B...............
dice: {ammo: [red, pink, orange, purple, blue, pink, red]}
steps:
  - point: [125, 100]
  - wait: 1
  # The shot lands in cell (0, 3).
  - click: [125, 100]
  - wait: 48
  - expect: {shot: [{at: [250, 684.8125], variant: pink}]}
  - point: [365, 100]
  - wait: 1
  # The shot lands in cell (0, 12).
  - click: [365, 100]
  - wait: 48
  - expect: {shot: [{at: [250, 684.8125], variant: orange}]}
  - point: [205, 100]
  - wait: 1
  # The shot lands in cell (0, 6).
  - click: [205, 100]
  - wait: 47
  - expect: {shot: [{at: [250, 684.8125], variant: purple}]}
  - point: [285, 100]
  - wait: 1
  # The shot lands in cell (0, 9).
  - click: [285, 100]
  - wait: 47
  - expect: {shot: [{at: [250, 684.8125], variant: blue}]}
