title: After a pop, the guide runs on through the empty cells
rule: guide.update
needs: [shot.reload]
hidden: true
board: |
  .........BBBB...
  ........RRRR....
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - until: {anyOf: [{bubble: {count: {max: 7}}}, {score: {min: 1}}, {ended: won}]}
    needs: match.pop
    limit: 300
  - expect: {guide: [{width: 669.625}]}
