title: The player never goes up
rule: frozen.wrong
maze: |
  #######
  #  ####
  #@** e#
  #######
steps:
  - {press: up down, never: {player: [[1, 2]]}}
