title: A permanent brick blocks the player from every side
rule: player.blocked
maze: |
  # ##
  ##  #
  ##@ #
  # ##
  ######
steps:
  - press: left down
    always: {player: [[2, 2]], lives: 3}
  - press: right right
    always: {player: [[3, 2]], lives: 3}
  - press: up up
    always: {player: [[3, 3]], lives: 3}
