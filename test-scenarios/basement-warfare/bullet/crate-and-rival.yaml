title: Bullets end on a crate and on the opponent
rule: bullet.stops
board: |
  ######
  #1122c
  #1122
steps:
  - press: space+enter
    expect: {bullet: {count: 2}}
  - wait: 3
    gap: {from: {bullet: [[170, 100]]}, to: {bullet: []}, ticks: 1}
