title: Spray kills the player at the end of an arm
rule: spray.player
maze: |
  #####
  #@  #
  #####
steps:
  - press: space right right
  - wait: 30
    always: {player: [[3, 1]]}
  - wait: 12
    sometime: {status: PLAYER_DIED}
