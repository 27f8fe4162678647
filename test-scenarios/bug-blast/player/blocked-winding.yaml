title: A blocked key is spent, and the next key works
rule: player.blocked
hidden: true
maze: |
  #####
  ##*##
  # @ #
  #####
steps:
  - press: up down
    always: {player: [[2, 1]]}
  - press: left right
    sometime: {anyOf: [{player: [[1, 1]]}, {player: [[3, 1]]}]}
