title: A mouse stops flush against a wall, and spends a tick on turning
rule: mouse.blocked
dice: {heading: [right], whim: [1], turn: [clockwise]}
board: |
  ####
  #m #
steps:
  - wait: 25
    expect: {mouse: [{at: [125, 75], angle: 0}]}
  - wait: 1
    expect: {mouse: [{at: [125, 75], angle: 90}]}
  - wait: 1
    expect: {mouse: [[125, 77]]}
