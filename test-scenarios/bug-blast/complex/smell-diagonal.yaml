title: Smell reaches the corner of its square, through walls
rule: complex.smell
options: {ticksPerSimpleZumiMove: 5, ticksPerComplexZumiMove: 5, complexZumiSearchDistance: 3}
# The Zumi at (4, 4) is 3 across and 3 up from the player. The one at (5, 4) is 4 across.
dice: {direction: [up]}
maze: |
  #######
  #   cc#
  # #####
  # #####
  #@#####
  #######
steps:
  - until: {not: {complex-zumi: [[4, 4], [5, 4]]}}
    needs: complex.chase
    limit: 20
    expect: {complex-zumi: [[3, 4], [5, 4]]}
