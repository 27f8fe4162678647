title: A player beside the spray is unharmed
rule: spray.player
maze: |
  #  #
  #@ #
  ####
steps:
  - press: space up right
  - wait: 43
    sometime: {spray: {includes: [[2, 1], [1, 2]]}}
    always: {player: [[2, 2]], status: CONTINUE_GAME, lives: 3}
