title: Spray covers the sprayer's square and two squares each way
rule: sprayer.reach
maze: |
  #   @
  #
  #
  #
  #
  #########
steps:
  - press: space up right
  - wait: 42
    sometime: {spray: [[4, 5], [3, 5], [2, 5], [5, 5], [6, 5], [4, 6], [4, 7], [4, 4], [4, 3]]}
