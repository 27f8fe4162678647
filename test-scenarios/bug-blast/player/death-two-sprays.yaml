title: Two sprays on the player's square cost one life
rule: player.death
hidden: true
maze: |
  #####
  ## ##
  #@  #
  #####
steps:
  # Both sprayers reach (2, 1). The player steps there as the first one's spray sets off the second.
  - press: space right space up
  - until: {anyOf: [{spray: {count: {min: 1}}}, {status: PLAYER_DIED}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - press: down
  - wait: 5
    expect: {lives: 2, heard: {player-die: {max: 1}}}
