title: A mouse stops flush against a wall, and spends a tick on turning
rule: mouse.blocked
dice: {heading: [right], whim: [100], turn: [clockwise]}
board: |
  #######
  #
  # m   #
steps:
  - until: {mouse: [[275, 125]]}
    limit: 300
  - wait: 1
    expect: {mouse: [[275, 125]]}
  - wait: 1
    expect: {mouse: [[275, {min: 126}]]}
