title: The next level has nothing left over from the last
rule: level.restart
start: {lives: 2}
mazes:
  - |
    ####
    #e*#
    #@e#
    ####
  - |
    #@  *
    #
    #
    #####
steps:
  - wait: 3
  - press: space
  - press: right left
  - until: {level: {change: 1}}
    with: up
    needs: exit.finish
    limit: 5
  - mark: the finish
  # Only the border's 56 permanent bricks remain, and the sprayer never goes off.
  - wait: $(2 * fuse)
    always: {player: [[1, 3]], destroyable-brick: [[4, 3]], permanent-brick: {count: 56}, sprayer: [], spray: []}
  # The old bricks and exits have no effect on the squares where they were.
  - press: down right
  - wait: 2
    expect: {player: {excludes: [[1, 3]]}, exit: {excludes: [[1, 2], [2, 1]]}, level: 1, lives: 2}
