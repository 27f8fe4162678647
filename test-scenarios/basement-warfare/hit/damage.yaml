title: A hit takes $(damage) health from player 2
rule: hit.damage
board: |
  #####
  #1122
  #1122
steps:
  - press: space
  - mark: the shot
  - until: {anyOf: [{health-2: {change: {max: -1}}}, {ended: player-1-won}]}
    limit: 30
    expect: {health-2: {change: -$(damage)}, health-1: {change: 0}}
