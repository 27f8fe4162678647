title: No path leads to a player who stands on a sprayer
rule: complex.wander
options: {ticksPerSimpleZumiMove: 3, ticksPerComplexZumiMove: 3}
dice: {direction: [right]}
maze: |
  #######
  #@ c  #
  #######
steps:
  - press: space
  - until: {complex-zumi: [[5, 1]]}
    limit: 18
    never: {complex-zumi: [[2, 1]]}
