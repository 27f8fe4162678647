title: Sprayers from before a death do not count towards the limit
rule: level.restart
maze: |
  ####
  # ##
  #@ #
  ####
steps:
  # The second sprayer is still waiting when the first kills the player.
  - press: space right up
  - wait: 5
  - press: space
  - until: {status: PLAYER_DIED}
    needs: spray.player
    limit: $(4 * fuse)
  - press: space right up space
    expect: {sprayer: {count: {min: 2}}}
