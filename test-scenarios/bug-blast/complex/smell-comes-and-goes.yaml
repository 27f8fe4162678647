title: A Complex Zumi chases only while the player is near
rule: complex.smell
hidden: true
options: {ticksPerSimpleZumiMove: 8, ticksPerComplexZumiMove: 8, complexZumiSearchDistance: 2}
dice: {direction: [right]}
maze: |
  #####
  # ###
  # ###
  #@###
  # ###
  # ###
  #  c#
  #####
steps:
  - wait: 11
    always: {complex-zumi: [[3, 1]]}
  # The player is in range for the move on tick 16, which goes left, and out of range from tick 20.
  - press: down
  - wait: 7
    expect: {complex-zumi: [[2, 1]]}
  - press: up up
  # Wandering keeps it in the bottom row. Only a chase would turn up the corridor.
  - wait: 24
    always: {complex-zumi: {excludes: [[1, 2]], count: 1}, lives: 3}
