title: The cannon starts at the launch point, pointing straight up
rule: cannon.start
board: |
  B...............
dice: {ammo: [red]}
steps:
  - expect: {cannon: [{at: [250, 684.8125], width: 96, height: 96, angle: 270}]}
  - wait: 5
    always: {cannon: [{at: [250, 684.8125], width: 96, height: 96, angle: 270}]}
