title: The whole board is built, out to its far corners
rule: level.layout
hidden: true
maze: |
  ###############
  #*           *#
  #           @ #
  #  #          #
  #             #
  #             #
  #             #
  #      e      #
  #             #
  #             #
  #             #
  #          #  #
  #             #
  ##           *#
  ###############
steps:
  - expect: {player: [[12, 12]]}
  - expect: {destroyable-brick: [[1, 13], [13, 13], [13, 1]]}
  # The border has 56 bricks, and 3 more are inside it.
  - expect: {permanent-brick: {includes: [[1, 1], [11, 3], [3, 11], [14, 7], [7, 14]], count: 59}}
