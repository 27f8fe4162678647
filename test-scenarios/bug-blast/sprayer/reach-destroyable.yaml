title: A destroyable brick gets spray and ends the arm
rule: sprayer.reach
maze: |
  #  *
  # *@ *
  #
  #  *
  #######
steps:
  - press: space right down
  - wait: 42
    always: {spray: {excludes: [[1, 3], [3, 5], [6, 3]]}}
    sometime: {spray: {includes: [[2, 3], [3, 4], [4, 3], [5, 3], [3, 2], [3, 1]]}}
