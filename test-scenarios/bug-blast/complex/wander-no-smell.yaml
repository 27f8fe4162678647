title: A Complex Zumi that smells nothing walks and turns as a Simple Zumi does
rule: complex.wander
options: {ticksPerSimpleZumiMove: 2, ticksPerComplexZumiMove: 2, complexZumiSearchDistance: 1}
# These rolls take it round the edge of the room. An early roll would take it through the middle.
dice: {direction: [right, up, left, down]}
maze: |
  ##########
  #####   ##
  #####   *#
  #@   c  *#
  ##########
steps:
  - until: {complex-zumi: [[5, 2]]}
    limit: 80
    gap: {from: {complex-zumi: [[7, 2]]}, to: {complex-zumi: [[6, 3]]}, ticks: {min: 3}}
    always: {complex-zumi: {excludes: [[6, 2], [8, 1], [4, 1]]}}
