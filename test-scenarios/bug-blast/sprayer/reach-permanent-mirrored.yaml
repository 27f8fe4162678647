title: Permanent bricks end the arms to the right and below
rule: sprayer.reach
hidden: true
maze: |
  #  #
  #
  ## @#
  #  #
  #
  #######
steps:
  - press: space left up
  - wait: 42
    always: {spray: {excludes: [[4, 3], [5, 3], [3, 2], [3, 1], [1, 3], [3, 5]]}}
    sometime: {spray: {includes: [[2, 3], [3, 4]]}}
