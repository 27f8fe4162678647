title: A Complex Zumi that smells the player but has no free neighbour stays where it is
rule: complex.wander
options: {ticksPerSimpleZumiMove: 1, ticksPerComplexZumiMove: 1}
dice: {direction: [left, up, right, down]}
# The other Zumi has no path either, but room to wander.
maze: |
  ##### c
  #  * #
  #@*c*#
  #######
steps:
  - wait: 10
    always: {complex-zumi: {includes: [[3, 1]]}}
    sometime: {complex-zumi: {excludes: [[6, 3]]}}
