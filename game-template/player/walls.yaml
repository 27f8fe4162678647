title: Walls stop the player
rule: player.move
hidden: true
maze: |
  ######
  #@ #c#
  ######
steps:
  - press: right right up down
    always: {player: [[2, 1]]}
