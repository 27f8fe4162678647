title: The player enters a brick
rule: frozen.wrong
maze: |
  #######
  #  ####
  #@** e#
  #######
steps:
  - {press: right right, sometime: {player: [[2, 1]]}}
