title: Zumi walk through one another and over a hidden exit
rule: zumi.blocked
options: {ticksPerSimpleZumiMove: 2}
dice: {direction: [right]}
diceFor:
  - {sprite: simple-zumi, at: [7, 1], dice: {direction: [left]}}
maze: |
  #########
  #@#se  s#
  #########
steps:
  - wait: 14
    gap: {from: {simple-zumi: [[5, 1], [5, 1]]}, to: {simple-zumi: [[3, 1], [7, 1]]}, ticks: {min: 2}}
