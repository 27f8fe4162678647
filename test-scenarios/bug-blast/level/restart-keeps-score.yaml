title: A death restarts the current level, and the score carries on
rule: level.restart
mazes:
  - |
    ####
    #e##
    #@e#
    ####
  - |
    #####
    ##@ #
    #####
steps:
  - wait: 3
  - press: right left
  - until: {level: {change: 1}}
    with: up
    needs: exit.finish
    limit: 5
    expect: {score: {min: 1}}
  - mark: the start of level 1
  - press: space right
  - until: {status: PLAYER_DIED}
    needs: spray.player
    limit: $(4 * fuse)
    expect: {level: 1, score: {change: {min: 0}}, player: {includes: [[2, 1]]}}
