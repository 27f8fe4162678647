title: A destroyable brick blocks the player from every side, and stays
rule: player.blocked
maze: |
  #  *
  #   *
  #*@ *
  # *
  ######
steps:
  - press: left down
    always: {player: [[2, 2]], lives: 3}
  - press: right right
    always: {player: [[3, 2]], lives: 3}
  - press: up up
    always: {player: [[3, 3]], lives: 3}
  - expect: {destroyable-brick: [[2, 1], [1, 2], [4, 2], [4, 3], [3, 4]]}
