title: A kill hurries a Complex Zumi too
rule: zumi.anger
needs: [complex.wander]
hidden: true
options: {ticksPerSimpleZumiMove: 105, ticksPerComplexZumiMove: 105, complexZumiSearchDistance: 0}
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
maze: |
  #         c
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
  - wait: 96
    always: {complex-zumi: {includes: [[10, 8]]}}
  - wait: 1
    expect: {complex-zumi: {count: {min: 1}, excludes: [[10, 8]]}}
