title: Two sprays on the player's square cost one life
rule: player.death
hidden: true
maze: |
  #####
  ## ##
  #@  #
  #####
steps:
  # The sprayers on (1, 1) and (3, 1) both reach (2, 1). The player steps there on tick 41, as the second goes off.
  - press: space right right space left up
  - wait: 34
  - press: down
  - within: 3
    expect: {status: PLAYER_DIED}
  - wait: 3
    expect: {lives: 2, heard: {player-die: {max: 1}}}
