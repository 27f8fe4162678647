title: A sprayer stops a Zumi
rule: zumi.blocked
options: {ticksPerSimpleZumiMove: 2}
dice: {direction: [left]}
maze: |
  ########
  #  @  s#
  ########
steps:
  - press: space left left
  - wait: 14
    always: {lives: 3}
    expect: {simple-zumi: [[4, 1]], sprayer: [[3, 1]]}
