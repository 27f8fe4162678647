title: Spray destroys the destroyable bricks that it covers, and no others
rule: spray.bricks
maze: |
  #  *
  #  @  *
  # *
  #  *
  #######
steps:
  - press: space right up
  - wait: 30
    always: {destroyable-brick: [[3, 1], [2, 2], [6, 3], [3, 4]]}
  # (2, 2) is diagonal to the sprayer, and (6, 3) is three squares away.
  - wait: 15
    expect: {destroyable-brick: [[2, 2], [6, 3]], permanent-brick: {count: 56}, lives: 3}
