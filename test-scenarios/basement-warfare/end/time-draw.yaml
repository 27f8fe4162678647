title: Equal health is a draw with overtime off, and no bullet is waited for
rule: end.time
options: {timer: 1, overtime: false}
board: |
  ########
  #11   22
  #11   22
steps:
  - wait: $(ticksPerSecond - 2)
  - press: space
    expect: {ended: false}
  - wait: 1
    expect: {ended: draw}
