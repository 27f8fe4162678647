title: A whim that leads into a wall is followed by a second turn
rule: mouse.whim
needs: [mouse.blocked]
hidden: true
dice: {heading: [right], whim: [0, 100], turn: [anticlockwise, back]}
board: |
  ####
  #  m
  #                          #
steps:
  - wait: 1
    expect: {mouse: [{x: 175, angle: 90}]}
  - wait: 1
    expect: {mouse: [[175, {min: 76}]]}
