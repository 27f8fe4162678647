title: The healthier player wins on the tick that time runs out
rule: end.time
needs: [hit.damage]
options: {timer: 1}
board: |
  #####
  #1122
  #1122
steps:
  - press: space
  - wait: $(ticksPerSecond - 2)
    expect: {ended: false}
  - wait: 1
    expect: {ended: player-1-won}
