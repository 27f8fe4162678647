title: Each landing rolls the ammunition die once, whatever is on the board
rule: shot.reload
hidden: true
board: |
  .......B........
dice: {ammo: [red, pink, orange, purple, blue, pink, red]}
steps:
  - click: [250, 100]
  - until: {bubble: {count: {min: 2}}}
    needs: land.cell
    limit: 300
  - wait: 3
  - expect: {shot: {includes: [{at: [250, 684.8125], variant: pink}]}}
  - click: [250, 100]
  - until: {bubble: {count: {min: 3}}}
    needs: land.cell
    limit: 300
  - wait: 3
  - expect: {shot: {includes: [{at: [250, 684.8125], variant: orange}]}}
  - click: [250, 100]
  - until: {bubble: {count: {min: 4}}}
    needs: land.cell
    limit: 300
  - wait: 3
  - expect: {shot: {includes: [{at: [250, 684.8125], variant: purple}]}}
  - click: [250, 100]
  - until: {bubble: {count: {min: 5}}}
    needs: land.cell
    limit: 300
  - wait: 3
  - expect: {shot: {includes: [{at: [250, 684.8125], variant: blue}]}}
