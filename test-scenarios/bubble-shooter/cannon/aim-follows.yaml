title: The cannon turns to the pointer at once
rule: cannon.aim
board: |
  B...............
dice: {ammo: [red]}
steps:
  - point: [450, 484.8125]
  - wait: 1
  - expect: {cannon: [{angle: 315}]}
  - point: [50, 484.8125]
  - wait: 1
  - expect: {cannon: [{angle: 225}]}
  - point: [250, 10]
  - wait: 1
  - expect: {cannon: [{angle: 270}]}
