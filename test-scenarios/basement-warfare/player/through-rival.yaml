title: The players pass through each other
rule: player.blocked
board: |
  #####
  #1122
  #1122
steps:
  - hold: d left
  - wait: 20
    expect: {player-1: [[180, 100]], player-2: [[120, 100]]}
