title: A timer of 0 counts as 1, so the Zumi steps on every tick
rule: zumi.timer
options: {ticksPerSimpleZumiMove: 0}
dice: {direction: [right]}
maze: |
  ########
  #@#s   #
  ########
steps:
  - wait: 1
    expect: {simple-zumi: [[4, 1]]}
  - wait: 1
    expect: {simple-zumi: [[5, 1]]}
  - wait: 1
    expect: {simple-zumi: [[6, 1]]}
