title: A Complex Zumi that smells the player but has no free neighbour stays where it is
rule: complex.wander
options: {ticksPerSimpleZumiMove: 1, ticksPerComplexZumiMove: 1}
dice: {direction: [left, up, right, down]}
maze: |
  ######
  #  * #
  #@*c*#
  ######
steps:
  - wait: 10
    always: {complex-zumi: [[3, 1]], lives: 3}
