title: Stepping on an exit finishes the level, and standing beside one does not
rule: exit.finish
mazes:
  - |
    ####
    #e##
    #@e#
    ####
  - |
    ###
    #@#
    ###
steps:
  - wait: 5
    always: {level: 0}
  - press: right left up
    sometime: {status: FINISHED_LEVEL}
  - wait: 3
    always: {status: CONTINUE_GAME, level: 1, lives: 3}
