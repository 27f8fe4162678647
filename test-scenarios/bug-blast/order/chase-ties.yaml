title: Between equally good steps the chase prefers left, right, up, down
rule: world.order.ties
options: {ticksPerSimpleZumiMove: 5, ticksPerComplexZumiMove: 5}
# Each Zumi has a different pair of best steps: one in each corner, and one behind each brick.
dice: {direction: [down]}
maze: |
  #########
  #c  c  c#
  #   #   #
  #       #
  #c# @   #
  #       #
  #       #
  #c     c#
  #########
steps:
  - until: {complex-zumi: {excludes: [[1, 7]]}}
    needs: complex.chase
    limit: 20
    expect: {complex-zumi: [[2, 7], [3, 7], [6, 7], [1, 5], [2, 1], [6, 1]]}
