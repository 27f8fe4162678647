title: Each sprayer's fuse runs from the tick on which it was dropped
rule: sprayer.fuse
hidden: true
maze: |
  #
  #
  #@
  #######
steps:
  - wait: 5
  - press: space up right right right
  - wait: 5
  - press: space right up
  # Dropped on ticks 6 and 16, they go off on ticks 45 and 55.
  - wait: 25
    always: {sprayer: [[1, 1], [4, 2]], spray: []}
  - within: 4
    expect: {spray: {includes: [[2, 1]]}}
  - wait: 6
    always: {sprayer: {includes: [[4, 2]]}, spray: {excludes: [[5, 2]]}}
  - within: 4
    expect: {spray: {includes: [[5, 2]]}, lives: 3}
