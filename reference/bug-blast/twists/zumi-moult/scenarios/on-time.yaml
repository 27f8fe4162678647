title: With a bonus of 12, every Simple Zumi turns Complex on tick 12, and none is killed
rule: zumi.moult
options: {levelBonus: 12, probOfGoodieOverall: 100}
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
maze: |
  #######
  #@#s s#
  #######
steps:
  - wait: 11
    always: {simple-zumi: [[3, 1], [5, 1]], complex-zumi: []}
  - wait: 4
    always: {simple-zumi: [], complex-zumi: [[3, 1], [5, 1]], exit: [], score: 0, sounds: []}
  - expect: {extra-life: [], walk-through: [], more-sprayers: []}
