title: A hidden exit does nothing, and finishes the level once it shows
rule: exit.finish
needs: [spray.zumi]
mazes:
  - |
    ####
    # e#
    #@s#
    ####
  - |
    #@#
    ###
steps:
  - press: space up right
  - wait: 33
    always: {player: [[2, 2]], level: 0}
  # The Zumi dies on tick 40. The exit shows as that tick ends, and finds the player on its next turn.
  - wait: 10
    sometime: {status: FINISHED_LEVEL}
  - expect: {level: 1, lives: 3}
