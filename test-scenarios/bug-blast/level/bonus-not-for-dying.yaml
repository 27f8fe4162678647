title: A finish pays the bonus, and a death does not
rule: level.bonus
needs: [spray.player]
mazes:
  - |
    ####
    #e##
    #@e#
    ####
  - |
    ####
    #@ #
    ####
steps:
  - wait: 3
  - press: right left
  - until: {level: {change: 1}}
    with: up
    needs: exit.finish
    limit: 5
    expect: {score: {min: 1}}
  - mark: the finish
  - press: space right
  - until: {status: PLAYER_DIED}
    needs: spray.player
    limit: $(4 * fuse)
    expect: {score: {change: {max: 0}}}
