title: Equal health is a draw with overtime off, and no bullet is waited for
rule: end.time
options: {timer: 1, overtime: false}
board: |
  #####
  #1122
  #1122
steps:
  - wait: 58
  - press: space
  - wait: 1
    expect: {ended: draw}
