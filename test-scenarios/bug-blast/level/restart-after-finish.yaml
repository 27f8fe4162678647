title: The next level has nothing left over from the last
rule: level.restart
start: {lives: 2}
mazes:
  - |
    #####
    #*# #
    #@ e#
    #####
  - |
    #  @*
    #
    #####
steps:
  - press: space right right
  - wait: 2
    expect: {level: 1, lives: 2}
  # Only the border's 56 permanent bricks remain, and the sprayer due on tick 40 never goes off.
  - wait: 40
    always: {player: [[3, 2]], destroyable-brick: [[4, 2]], permanent-brick: {count: 56}, sprayer: [], spray: []}
  # The old bricks and the old exit have no effect on the squares where they were.
  - press: left left down right right
  - wait: 2
    expect: {player: [[3, 1]], exit: {excludes: [[3, 1]]}, level: 1, lives: 2}
