title: Spray kills a player who stays on the sprayer
rule: spray.player
hidden: true
maze: |
  # @ #
  #####
steps:
  - press: space
  - wait: 32
    always: {status: CONTINUE_GAME}
  - wait: 12
    sometime: {status: PLAYER_DIED}
