title: Player 1 wins when player 2 has no health left
rule: end.death
board: |
  #####
  #1122
  #1122
steps:
  - press: space
  - wait: 139
    expect: {ended: false}
  - repeat: 3
    steps: [{press: space}, {wait: 129}]
    expect: {ended: player-1-won}
