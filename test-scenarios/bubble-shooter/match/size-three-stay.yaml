title: Three stay and score nothing, where a larger group pops
rule: match.size
board: |
  .RRRRRBBBBBRRRR.
  ........RR......
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - until: {bubble: {count: {min: 17}}}
    needs: land.cell
    limit: 300
  - wait: 5
    always: {bubble: {count: 17}, score: 0}
  - until: {shot: {includes: [[250, 684.8125]]}}
    needs: shot.reload
    limit: 60
  - point: [110, 15]
  - wait: 1
  - click: [110, 15]
  - until: {anyOf: [{bubble: {count: {max: 15}}}, {score: {min: 1}}, {ended: won}]}
    needs: match.pop
    limit: 300
