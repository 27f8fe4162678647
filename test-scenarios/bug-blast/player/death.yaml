title: A death costs one life, and the game goes on
rule: player.death
maze: |
  ####
  #@ #
  ####
steps:
  - press: space right
  - until: {anyOf: [{status: PLAYER_DIED}, {lives: {max: 2}}, {heard: {player-die: {min: 1}}}]}
    needs: spray.player
    limit: $(4 * fuse)
    expect: {status: PLAYER_DIED, lives: 2}
  - wait: 3
    always: {status: CONTINUE_GAME, lives: 2}
