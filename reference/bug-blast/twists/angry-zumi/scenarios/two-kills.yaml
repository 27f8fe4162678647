title: After two kills, a Zumi with a timer of 110 first steps on tick 108
rule: zumi.anger
options: {ticksPerSimpleZumiMove: 110}
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
maze: |
  #         s
  #
  #
  #
  #
  #
  #
  #ss@
  ###########
steps:
  - press: space up up up right right right
  - wait: 100
    always: {simple-zumi: {includes: [[10, 8]]}}
  - wait: 1
    expect: {simple-zumi: {count: {min: 1}, excludes: [[10, 8]]}}
