title: The last life is lost to the player's own spray
rule: frozen.right
start: {lives: 1}
maze: |
  #######
  #  ####
  #@** e#
  #######
steps:
  - press: space
  - wait: 45
    sometime: {status: PLAYER_DIED}
    expect: {ended: lost, lives: 0}
