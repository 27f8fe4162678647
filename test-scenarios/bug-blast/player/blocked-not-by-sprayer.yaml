title: A brick stops the player, and a sprayer does not
rule: player.blocked
needs: [sprayer.drop]
maze: |
  ####
  # ##
  #@ #
  ####
steps:
  - press: space right up
    expect: {sprayer: [[1, 1]], anyOf: [{player: [[2, 1]]}, {player: [[1, 2]]}]}
  - press: left down
    sometime: {player: [[1, 1]], status: CONTINUE_GAME}
