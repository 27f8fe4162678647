title: The player and the bricks start where the file puts them
rule: level.layout
maze: |
  #######
  # *  ##
  #  @ *#
  #*#   #
  #######
steps:
  - expect: {player: [[3, 2]]}
  - expect: {destroyable-brick: [[1, 1], [5, 2], [2, 3]]}
  # The border has 56 bricks, and 11 more are drawn inside it.
  - expect: {permanent-brick: {includes: [[0, 0], [14, 0], [0, 14], [14, 14], [2, 1], [5, 3], [6, 4]], count: 67}}
  # Bricks do nothing, however long they are left.
  - wait: 45
    always: {destroyable-brick: [[1, 1], [5, 2], [2, 3]], permanent-brick: {count: 67}}
