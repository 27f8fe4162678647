title: The spray is heard after it has gone
rule: frozen.wrong
maze: |
  #######
  #  ####
  #@** e#
  #######
steps:
  - press: space up right
  - wait: 45
  - mark: the end
  - expect: {heard: {spray: 1}}
