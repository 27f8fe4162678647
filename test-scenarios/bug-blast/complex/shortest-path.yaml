title: A Complex Zumi takes the shorter way round a wall, even if it starts away from the player
rule: complex.chase
options: {ticksPerSimpleZumiMove: 2, ticksPerComplexZumiMove: 2}
# The way to the right takes 7 steps, and the way to the left 9.
dice: {direction: [up]}
maze: |
  ########
  #   c  #
  # #### #
  # #### #
  #   @  #
  ########
steps:
  - until: {complex-zumi: [[5, 1]]}
    limit: 60
    never: {complex-zumi: [[3, 4]]}
