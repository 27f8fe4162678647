title: The game ends though nothing asks for it
rule: frozen.wrong
start: {lives: 1}
maze: |
  #######
  #  ####
  #@** e#
  #######
steps:
  - press: space
  - {wait: 45, expect: {score: 0}}
