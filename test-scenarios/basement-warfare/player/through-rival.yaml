title: The players pass through each other
rule: player.blocked
board: |
  #####
  #1122
  #1122
steps:
  - until: {player-1: [{x: {min: 280}}]}
    with: d
    limit: 400
    always: {player-2: [[200, 100]]}
