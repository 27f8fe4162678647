title: After one kill, a Zumi with a timer of 100 first steps on tick 99
rule: zumi.anger
options: {ticksPerSimpleZumiMove: 100}
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
maze: |
  #         s
  #
  #
  #
  #
  #
  #
  #s@
  ###########
steps:
  - press: space up up up right right right
  - wait: 91
    always: {simple-zumi: {includes: [[10, 8]]}}
  - wait: 1
    expect: {simple-zumi: {count: {min: 1}, excludes: [[10, 8]]}}
