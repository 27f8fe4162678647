title: A sprayer stops a Zumi
rule: zumi.blocked
options: {ticksPerSimpleZumiMove: 1}
dice: {direction: [left]}
maze: |
  #####
  # ###
  #@ s#
  #####
steps:
  - press: space up
  - wait: 14
    sometime: {simple-zumi: [[2, 1]]}
    always: {simple-zumi: [{x: {min: 2}}]}
