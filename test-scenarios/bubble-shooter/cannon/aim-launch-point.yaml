title: A pointer exactly on the launch point leaves the angle alone
rule: cannon.aim
board: |
  B...............
dice: {ammo: [red]}
steps:
  - point: [100, 400]
  - wait: 1
  - expect: {cannon: {includes: [{angle: 242.226}]}}
  - point: [250, 684.8125]
  - wait: 2
    always: {cannon: {includes: [{angle: 242.226}]}}
