title: A bullet ends on a wall, which is unharmed
rule: bullet.stops
board: |
  ######
  #11  #
  #11  #
steps:
  - press: space
  - wait: 3
    expect: {bullet: [[240, 100]]}
  - wait: 1
    expect: {bullet: [], wall: {includes: [[275, 75], [275, 125]]}}
