title: A blocked key is spent, and the next key works
rule: player.blocked
hidden: true
maze: |
  #####
  ##  #
  #* *#
  #@ ##
  #####
steps:
  - press: left down up
    always: {player: [[1, 1]]}
  - press: right right down
    always: {player: [[2, 1]]}
  - press: up left right
    always: {player: [[2, 2]]}
  - press: up right down
  - wait: 2
    always: {player: [[3, 3]], lives: 3}
