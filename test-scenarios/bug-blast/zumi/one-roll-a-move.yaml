title: A blocked Zumi stays where it is and rolls once, even if it gets the same direction
rule: zumi.walk
options: {ticksPerSimpleZumiMove: 10}
# It starts facing down, rolls down again on tick 10, rolls right on tick 20, and steps on tick 30.
dice: {direction: [down, down, right]}
maze: |
  #######
  #@#s  #
  #######
steps:
  - wait: 25
    always: {simple-zumi: [[3, 1]]}
  - wait: 10
    expect: {simple-zumi: [[4, 1]]}
