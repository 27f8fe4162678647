title: Each arrow moves the player one square, and space does not
rule: player.move
maze: |
  #####
  #  c#
  #@  #
  #####
steps:
  - {press: up, expect: {player: [[1, 2]]}}
  - {press: right space, expect: {player: [[2, 2]]}}
  - {press: down, expect: {player: [[2, 1]]}}
  - {press: left, expect: {player: [[1, 1]]}}
