title: Destroyable bricks end the arms to the right and below, and shield the bricks behind them
rule: sprayer.reach
hidden: true
maze: |
  #  *
  #
  #* @**
  #  *
  #  *
  #######
steps:
  - press: space left up
  - wait: 42
    always: {spray: {excludes: [[5, 3], [3, 1], [3, 6]]}}
    sometime: {spray: {includes: [[4, 3], [3, 2], [2, 3], [1, 3], [3, 4], [3, 5]]}}
  - expect: {destroyable-brick: {includes: [[5, 3], [3, 1]]}}
