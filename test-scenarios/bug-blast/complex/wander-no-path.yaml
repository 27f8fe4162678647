title: A Complex Zumi that smells the player but has no path wanders
rule: complex.wander
options: {ticksPerSimpleZumiMove: 10, ticksPerComplexZumiMove: 10}
# It is blocked on tick 10 and rolls right, then steps on ticks 20 and 30.
dice: {direction: [down, right]}
maze: |
  ########
  #@* c  #
  ########
steps:
  - wait: 15
    always: {complex-zumi: [[4, 1]]}
  - wait: 10
    expect: {complex-zumi: [[5, 1]]}
  - wait: 10
    expect: {complex-zumi: [[6, 1]]}
