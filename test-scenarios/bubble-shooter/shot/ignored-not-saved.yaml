title: A click during a flight is not saved for later
rule: shot.ignored
needs: [shot.reload]
board: |
  .......B........
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - wait: 3
  - click: [250, 100]
  - until: {bubble: {count: {min: 2}}}
    needs: land.cell
    limit: 300
  - wait: 8
  - expect: {shot: {includes: [[250, 684.8125]]}}
