title: The chase goes through the gap left by a destroyed brick
rule: complex.chase
hidden: true
options: {ticksPerSimpleZumiMove: 25, ticksPerComplexZumiMove: 25}
# No path on tick 25. The brick goes on tick 40, and the Zumi steps on ticks 50 and 75.
dice: {direction: [right]}
maze: |
  #######
  #  ####
  #@ * c#
  #######
steps:
  - press: space up right
  - wait: 43
    expect: {complex-zumi: [[5, 1]], destroyable-brick: []}
  - wait: 34
    expect: {complex-zumi: [[3, 1]], lives: 3}
