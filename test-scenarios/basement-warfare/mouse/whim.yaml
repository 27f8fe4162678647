title: A mouse turns before its step when the whim die shows 0
rule: mouse.whim
dice: {heading: [right], whim: [1, 199, 0, 100], turn: [clockwise]}
board: |
  ####
  #
  #
  #  m
steps:
  - wait: 2
    expect: {mouse: [{at: [179, 175], angle: 0}]}
  - wait: 1
    expect: {mouse: [{at: [179, 177], angle: 90}]}
  - wait: 1
    expect: {mouse: [[179, 179]]}
