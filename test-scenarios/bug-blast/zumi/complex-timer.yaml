title: A Complex Zumi steps every ticksPerComplexZumiMove ticks, near the player or far away
rule: zumi.timer
needs: [complex.wander]
options: {ticksPerSimpleZumiMove: 2, ticksPerComplexZumiMove: 4}
# Both face the player, so chasing and wandering take the same steps.
dice: {direction: [left]}
maze: |
  #############
  #@    c    c#
  #############
steps:
  - wait: 3
    always: {complex-zumi: [[6, 1], [11, 1]]}
  - wait: 4
    always: {complex-zumi: [[5, 1], [10, 1]]}
  - wait: 4
    always: {complex-zumi: [[4, 1], [9, 1]]}
  - wait: 1
    expect: {complex-zumi: [[3, 1], [8, 1]]}
