title: Spray comes at once
rule: frozen.wrong
maze: |
  #######
  #  ####
  #@** e#
  #######
steps:
  - press: space
  - {within: 5, expect: {spray: {count: {min: 1}}}}
