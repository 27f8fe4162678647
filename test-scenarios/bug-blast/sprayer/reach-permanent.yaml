title: A permanent brick gets no spray and ends the arm
rule: sprayer.reach
maze: |
  #  #
  # #@ #
  #
  #  #
  #######
steps:
  - press: space right down
  - wait: 42
    always: {spray: {excludes: [[2, 3], [1, 3], [3, 4], [3, 5], [5, 3], [3, 1]]}}
    sometime: {spray: {includes: [[4, 3], [3, 2]]}}
