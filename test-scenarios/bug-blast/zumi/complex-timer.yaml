title: A Complex Zumi steps every ticksPerComplexZumiMove ticks, near the player or far away
rule: zumi.timer
needs: [complex.wander]
options: {ticksPerSimpleZumiMove: 2, ticksPerComplexZumiMove: 4}
# The near one faces the player, so chasing and wandering take the same steps.
dice: {direction: [left]}
maze: |
  #         c
  #
  #
  #
  #######
  #@   c#
  ###########
steps:
  - wait: 3
    always: {complex-zumi: [[5, 1], [10, 6]]}
  - wait: 4
    always:
      complex-zumi:
        includes: [[4, 1], {x: {min: 9, max: 11}, y: {min: 5, max: 7}}]
        excludes: [[10, 6]]
  - wait: 1
    expect:
      complex-zumi:
        includes: [[3, 1], {x: {min: 8, max: 12}, y: {min: 4, max: 8}}]
        excludes: [{x: {min: 9, max: 11}, y: {min: 5, max: 7}}]
