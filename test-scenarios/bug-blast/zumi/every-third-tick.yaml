title: With ticksPerSimpleZumiMove at 3, each Simple Zumi steps on ticks 3, 6 and 9
rule: zumi.timer
options: {ticksPerSimpleZumiMove: 3}
dice: {direction: [right]}
maze: |
  ########
  ##s    #
  #@#s   #
  ########
steps:
  - wait: 2
    always: {simple-zumi: [[2, 2], [3, 1]]}
  - wait: 3
    always: {simple-zumi: [[3, 2], [4, 1]]}
  - wait: 3
    always: {simple-zumi: [[4, 2], [5, 1]]}
  - wait: 1
    expect: {simple-zumi: [[5, 2], [6, 1]]}
