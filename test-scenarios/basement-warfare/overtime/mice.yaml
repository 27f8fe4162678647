title: The mice leave as overtime begins, and bite no more
rule: overtime.start
needs: [mouse.walk]
options: {timer: 1}
dice: {heading: [left], whim: [100]}
board: |
  ##########
  #
  #11      m
  #11
  #
  #    m
steps:
  - expect: {mouse: {count: 2}}
  - until: {anyOf: [{overtime: 1}, {time: -1}]}
    limit: 300
    needs: end.time
    expect: {mouse: []}
  - mark: overtime
  - wait: 300
    always: {mouse: [], health-1: {change: 0}}
