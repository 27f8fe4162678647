title: The player stays put
rule: frozen.wrong
maze: |
  #######
  #  ####
  #@** e#
  #######
steps:
  - {press: up down, always: {player: [[1, 1]]}}
