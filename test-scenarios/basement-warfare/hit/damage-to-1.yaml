title: A hit takes $(damage) health from player 1
rule: hit.damage
board: |
  #####
  #2211
  #2211
steps:
  - press: enter
  - mark: the shot
  - until: {anyOf: [{health-1: {change: {max: -1}}}, {ended: player-2-won}]}
    limit: 30
    expect: {health-1: {change: -$(damage)}, health-2: {change: 0}}
