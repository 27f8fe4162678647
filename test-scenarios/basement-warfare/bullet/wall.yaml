title: A bullet ends on a wall, which is unharmed
rule: bullet.stops
board: |
  ######
  #11  #
  #11  #
steps:
  - press: space
  - wait: 3
  - wait: 2
    gap: {from: {bullet: [[240, 100]]}, to: {bullet: []}, ticks: 1}
    expect: {wall: {includes: [[275, 75], [275, 125]]}}
