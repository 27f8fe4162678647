title: The first hit of overtime wins, however long it takes
rule: overtime.hit
options: {timer: 1}
board: |
  #####
  #1122
  #1122
steps:
  - until: {anyOf: [{overtime: 1}, {time: -1}]}
    limit: 300
    needs: end.time
  - wait: 200
    expect: {ended: false}
  - press: space
  - until: {not: {ended: false}}
    limit: 30
    expect: {ended: player-1-won}
