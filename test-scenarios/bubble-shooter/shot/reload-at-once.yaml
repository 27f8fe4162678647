title: The new shot is there on the tick of the landing, and can be fired on the next
rule: shot.reload
board: |
  .......B........
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - until: {bubble: {count: {min: 2}}}
    needs: land.cell
    limit: 300
  - expect: {shot: {includes: [[250, 684.8125]]}}
  - click: [250, 100]
  - within: 2
    expect: {shot: {includes: [{y: {min: 550, max: 684}}]}}
