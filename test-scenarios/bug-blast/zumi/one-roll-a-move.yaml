title: A blocked Zumi stays where it is and rolls once, even if it gets the same direction
rule: zumi.walk
options: {ticksPerSimpleZumiMove: 4}
# The lower Zumi starts facing down, rolls down again, rolls right, and steps on its third action.
# The upper one steps on every action, so it counts them.
dice: {direction: [down, down, right]}
diceFor:
  - {sprite: simple-zumi, at: [3, 2], dice: {direction: [right]}}
maze: |
  #########
  ###s    #
  #@#s    #
  #########
steps:
  - until: {simple-zumi: {includes: [[5, 2]]}}
    limit: 30
    always: {simple-zumi: {includes: [[3, 1]]}}
  - until: {not: {simple-zumi: [[5, 2], [3, 1]]}}
    limit: 20
    expect: {simple-zumi: [[6, 2], [4, 1]]}
