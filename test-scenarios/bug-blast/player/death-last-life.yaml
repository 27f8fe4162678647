title: Losing the last life ends the game
rule: player.death
start: {lives: 2}
maze: |
  ####
  #@ #
  ####
steps:
  - press: space right
  - until: {status: PLAYER_DIED}
    needs: spray.player
    limit: $(4 * fuse)
    expect: {lives: 1, ended: false}
  - press: space right
  - until: {status: PLAYER_DIED}
    needs: spray.player
    limit: $(4 * fuse)
    expect: {lives: 0, ended: lost}
