title: A square holds only one sprayer
rule: sprayer.drop
maze: |
  #@  #
  #####
steps:
  - press: space space space
    always: {sprayer: [[1, 1]]}
