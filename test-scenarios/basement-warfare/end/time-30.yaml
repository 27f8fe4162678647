title: A timer of 30 runs out on tick 1800
rule: end.time
needs: [hit.damage]
hidden: true
options: {timer: 30, overtime: false}
board: |
  #####
  #2211
  #2211
steps:
  - press: enter
  - wait: 1798
    expect: {ended: false}
  - wait: 1
    expect: {ended: player-2-won}
