title: A group that pops leaves the screen, with the bubble that landed
rule: match.pop
board: |
  .........BBBB...
  ........KKKK....
dice: {ammo: [pink]}
steps:
  - click: [250, 100]
  - until: {anyOf: [{bubble: {count: {max: 7}}}, {score: {min: 1}}, {ended: won}]}
    limit: 300
  - wait: 3
  - expect: {bubble: {count: 4, excludes: [{y: {min: 35}}]}}
