title: A death plays player-die once, on the tick of the death
rule: player.death
maze: |
  ####
  #@ #
  ####
steps:
  - press: space right
  - until: {status: PLAYER_DIED}
    needs: spray.player
    limit: $(4 * fuse)
    expect: {sounds: {includes: [player-die]}}
  - wait: 3
    expect: {heard: {player-die: 1, enemy-die: 0, finished-level: 0}}
