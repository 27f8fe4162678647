title: An exit finds the player on the tick of the player's step
rule: world.order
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
  - wait: 3
  # So the player is never seen standing on one.
  - press: right left up
    always: {player: {excludes: [[2, 1], [1, 2]]}}
    sometime: {status: FINISHED_LEVEL}
