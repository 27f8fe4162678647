title: The first hit of overtime wins, however long it takes
rule: overtime.hit
options: {timer: 1}
board: |
  #####
  #1122
  #1122
steps:
  - wait: 200
    expect: {overtime: 1, ended: false}
  - press: space
  - wait: 5
    expect: {health-2: 0, ended: player-1-won}
