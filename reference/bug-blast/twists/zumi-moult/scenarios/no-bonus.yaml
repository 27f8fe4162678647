title: With a bonus of 0, Simple Zumi moult on the first tick, and Complex Zumi stay as they are
rule: zumi.moult
hidden: true
options: {levelBonus: 0}
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
maze: |
  #######
  #@#s c#
  #######
steps:
  - expect: {simple-zumi: [[3, 1]]}
  - wait: 4
    always: {complex-zumi: [[3, 1], [5, 1]]}
