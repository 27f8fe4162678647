title: Spray kills a player who walks into it
rule: spray.player
maze: |
  ######
  #@   #
  ######
steps:
  - press: space right right right
  - wait: 36
    always: {player: [[4, 1]]}
  # Tick 41 is the spray's second turn.
  - press: left
  - within: 3
    expect: {status: PLAYER_DIED}
