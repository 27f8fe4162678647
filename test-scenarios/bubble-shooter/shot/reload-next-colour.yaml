title: After a landing the cannon has a shot of the next colour
rule: shot.reload
board: |
  B...............
dice: {ammo: [red, orange, purple]}
steps:
  # The shot lands in cell (0, 8).
  - click: [250, 100]
  - wait: 47
  - expect: {shot: [{at: [250, 684.8125], variant: orange}]}
