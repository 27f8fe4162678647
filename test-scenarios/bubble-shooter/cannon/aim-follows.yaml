title: The cannon turns to the pointer at once
rule: cannon.aim
board: |
  B...............
dice: {ammo: [red]}
steps:
  - point: [400, 484.8125]
  - wait: 1
  - expect: {cannon: {includes: [{angle: 306.87}]}}
  - point: [100, 484.8125]
  - wait: 1
  - expect: {cannon: {includes: [{angle: 233.13}]}}
  - point: [250, 10]
  - wait: 1
  - expect: {cannon: {includes: [{angle: 270}]}}
