title: After a landing the cannon has a shot of the next colour
rule: shot.reload
board: |
  .......B........
dice: {ammo: [red, orange, purple]}
steps:
  - click: [250, 100]
  - until: {bubble: {count: {min: 2}}}
    needs: land.cell
    limit: 300
  - wait: 3
  - expect: {shot: {includes: [{at: [250, 684.8125], width: 30.375, height: 30.375, variant: orange}]}}
