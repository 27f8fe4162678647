title: A mouse turns before its step when the whim die shows 0
rule: mouse.whim
dice: {heading: [right], whim: [1, 199, 0, 100], turn: [clockwise, back]}
board: |
  ####
  #
  #
  #  m
steps:
  - wait: 2
    always: {mouse: [[{min: 176}, 175]]}
  - wait: 1
    expect: {mouse: [{y: {min: 176}}]}
  - wait: 1
    expect: {mouse: [{y: {min: 177}, angle: 90}]}
