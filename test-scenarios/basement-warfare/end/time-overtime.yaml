title: Equal health leads to overtime when that is on
rule: end.time
options: {timer: 1}
board: |
  ###
  #11
  #11
steps:
  - wait: $(ticksPerSecond - 1)
    expect: {overtime: 0}
  - wait: 1
    expect: {anyOf: [{overtime: 1}, {time: -1}], ended: false}
