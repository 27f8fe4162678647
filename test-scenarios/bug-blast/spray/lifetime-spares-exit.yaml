title: Spray has no effect on an exit
rule: spray.lifetime
maze: |
  ####
  #  #
  #@e#
  ####
steps:
  - press: space up right
  - wait: 45
    sometime: {spray: {includes: [[2, 1]]}}
    always: {exit: [[2, 1]], level: 0, lives: 3}
