title: A Complex Zumi that smells nothing walks and turns as a Simple Zumi does
rule: complex.wander
options: {ticksPerSimpleZumiMove: 2, ticksPerComplexZumiMove: 2, complexZumiSearchDistance: 1}
# These rolls take it round the edge of the room. An early roll would take it through the middle.
dice: {direction: [right, up, left, down]}
maze: |
  ########
  ###   ##
  ###   *#
  #@ c  *#
  ########
steps:
  - wait: 36
    gap: {from: {complex-zumi: [[4, 1]]}, to: {complex-zumi: [[3, 2]]}, ticks: {min: 9}}
    always: {complex-zumi: {excludes: [[4, 2], [6, 1]]}, lives: 3}
