title: A timer of 30 runs out on tick $(30 * ticksPerSecond)
rule: end.time
hidden: true
options: {timer: 30, overtime: false}
board: |
  ###
  #11
  #11
steps:
  - wait: $(30 * ticksPerSecond - 1)
    expect: {ended: false}
  - wait: 1
    expect: {not: {ended: false}}
