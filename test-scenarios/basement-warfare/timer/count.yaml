title: The time is shown in seconds, rounded up
rule: timer.count
options: {timer: 30}
board: |
  ###
  #11
  #11
steps:
  - wait: $(ticksPerSecond - 1)
    always: {time: 30}
  - wait: $(ticksPerSecond)
    always: {time: 29}
  - wait: 1
    expect: {time: 28}
