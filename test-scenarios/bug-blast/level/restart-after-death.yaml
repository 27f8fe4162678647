title: After a death the level is as its file has it, with nothing left over
rule: level.restart
maze: |
  ##
  #*@
  ###
steps:
  # The first sprayer destroys the brick, and the second kills the player.
  - press: space up up up right right right
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
  - press: space right
  - until: {status: PLAYER_DIED}
    needs: spray.player
    limit: $(4 * fuse)
  # The border has 56 bricks, and one more is drawn inside it.
  - wait: 3
    always: {player: [[2, 1]], destroyable-brick: [[1, 1]], permanent-brick: {count: 57}, sprayer: [], spray: []}
  - press: up right
    expect: {player: {count: 1, excludes: [[2, 1]]}, level: 0}
