title: A life that was earned and lost is not earned again
rule: player.earned-life
needs: [player.death]
hidden: true
options: {levelBonus: $(pointsPerLife + 500)}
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
  - until: {level: 1}
    with: up
    needs: exit.finish
    limit: 5
    expect: {lives: 4}
  - press: space right
  - until: {status: PLAYER_DIED}
    needs: spray.player
    limit: $(4 * fuse)
  - wait: 5
    always: {lives: 3}
