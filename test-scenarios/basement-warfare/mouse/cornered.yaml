title: A cornered mouse turns once a tick, at walls and crates alike
rule: mouse.blocked
dice: {heading: [up], whim: [100], turn: [anticlockwise, back, clockwise]}
board: |
  ###
  #mc
steps:
  - wait: 1
    expect: {mouse: [{at: [75, 75], angle: 180}]}
  - wait: 1
    expect: {mouse: [{at: [75, 75], angle: 0}]}
  - wait: 1
    expect: {mouse: [{at: [75, 75], angle: 90}]}
  - wait: 1
    expect: {mouse: [{at: [75, {min: 76}], angle: 90}]}
