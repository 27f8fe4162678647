title: A later shot flies through the cells of a popped group
rule: match.pop
board: |
  .......BBBBBB...
  ........RRRR....
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - until: {anyOf: [{bubble: {count: {max: 9}}}, {score: {min: 1}}, {ended: won}]}
    limit: 300
  - until: {shot: {includes: [[250, 684.8125]]}}
    needs: shot.reload
    limit: 60
  - click: [250, 100]
  - until: {bubble: {count: {min: 7}}}
    limit: 300
  # It has gone on to row 1.
  - expect: {bubble: {count: 7, excludes: [{y: {min: 60}}]}}
