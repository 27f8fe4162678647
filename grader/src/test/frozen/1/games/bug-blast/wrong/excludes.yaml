title: There is no brick
rule: frozen.wrong
maze: |
  #######
  #  ####
  #@** e#
  #######
steps:
  - expect: {destroyable-brick: {excludes: [[3, 1]]}}
