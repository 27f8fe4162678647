title: Stepping on the exit finishes the level
rule: exit.finish
mazes:
  - |
    #####
    #  e#
    #@  #
    #####
  - |
    #@#
    ###
steps:
  # The player passes below the exit, then beside it.
  - press: right right
  - wait: 2
  - press: left up
  - wait: 2
    expect: {player: [[2, 2]], level: 0}
  - press: right
  - within: 1
    expect: {status: FINISHED_LEVEL}
  - wait: 3
    always: {status: CONTINUE_GAME, level: 1, lives: 3}
