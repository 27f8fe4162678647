title: A sprayer goes off on its 40th turn
rule: sprayer.fuse
maze: |
  #  #
  #@ #
  ####
steps:
  - press: space up right
  - wait: 36
    always: {sprayer: [[1, 1]], spray: []}
  # That was tick 39. A sprayer whose first turn came a tick late goes off on tick 41.
  - within: 2
    expect: {spray: {includes: [[2, 1]]}, lives: 3}
