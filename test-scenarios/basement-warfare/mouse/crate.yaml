title: A mouse stops flush against a crate, and spends a tick on turning
rule: mouse.blocked
dice: {heading: [right], whim: [100], turn: [anticlockwise]}
board: |
  #######
  #
  # m   c
steps:
  - until: {mouse: [[275, 125]]}
    limit: 300
  - wait: 1
    expect: {mouse: [[275, 125]]}
  - wait: 1
    expect: {mouse: [[275, {max: 124}]], crate: [{variant: intact}]}
