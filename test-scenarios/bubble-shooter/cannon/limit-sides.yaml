title: The cannon tilts no more than 80 degrees
rule: cannon.limit
board: |
  B...............
dice: {ammo: [red]}
steps:
  - point: [490, 670]
  - wait: 1
  - expect: {cannon: [{angle: 350}]}
  - point: [490, 640]
  - wait: 1
  - expect: {cannon: [{angle: 349.424}]}
  - point: [10, 670]
  - wait: 1
  - expect: {cannon: [{angle: 190}]}
  - point: [10, 640]
  - wait: 1
  - expect: {cannon: [{angle: 190.576}]}
