title: Zumi walk through one another and over a hidden exit
rule: zumi.blocked
options: {ticksPerSimpleZumiMove: 2}
dice: {direction: [right]}
diceFor:
  - {sprite: simple-zumi, at: [5, 1], dice: {direction: [left]}}
maze: |
  #######
  #@#ses#
  #######
steps:
  - until: {simple-zumi: [[4, 1], [4, 1]]}
    limit: 200
  - until: {simple-zumi: [[3, 1], [5, 1]]}
    limit: 200
