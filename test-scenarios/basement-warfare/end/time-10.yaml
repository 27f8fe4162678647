title: A timer of 10 runs out on tick $(10 * ticksPerSecond)
rule: end.time
hidden: true
options: {timer: 10, overtime: false}
board: |
  ###
  #11
  #11
  #                          #
steps:
  - wait: $(10 * ticksPerSecond - 1)
    expect: {ended: false}
  - wait: 1
    expect: {not: {ended: false}}
