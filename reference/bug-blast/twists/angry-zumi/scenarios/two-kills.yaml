title: After two kills, a Zumi with a timer of 110 first steps on tick 108
rule: zumi.anger
options: {ticksPerSimpleZumiMove: 110}
dice: {direction: [left], goodie-drop: [50], goodie-kind: [50]}
diceFor:
  - {sprite: simple-zumi, at: [3, 4], dice: {direction: [right]}}
maze: |
  #####     s
  #   #
  #   #
  #   #
  #s@s#
  #   #
  #   #
  #   #
  ###########
steps:
  - press: space down down down up up up up up up right
  - wait: 96
    always: {simple-zumi: {includes: [[10, 8]]}}
  - wait: 1
    expect: {simple-zumi: {count: {min: 1}, excludes: [[10, 8]]}}
