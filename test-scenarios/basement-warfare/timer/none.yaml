title: With no timer, time never runs out
rule: timer.count
options: {timer: inf, overtime: false}
board: |
  ###
  #11
  #11
steps:
  - wait: $(3 * ticksPerSecond)
    always: {time: -1, ended: false}
