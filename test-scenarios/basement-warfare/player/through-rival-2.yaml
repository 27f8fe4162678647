title: Player 2 passes through player 1 too
rule: player.blocked
hidden: true
board: |
  ###
  #22
  #22
  #11
  #11
  #                          #
steps:
  - until: {player-2: [{y: {min: 280}}]}
    with: down
    limit: 400
    always: {player-1: [[100, 200]]}
