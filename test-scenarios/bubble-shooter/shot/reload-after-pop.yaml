title: A shot that pops is followed by the next colour too
rule: shot.reload
board: |
  .........BBBB...
  ........RRRR....
dice: {ammo: [red, orange, purple]}
steps:
  - click: [250, 100]
  - until: {anyOf: [{bubble: {count: {max: 7}}}, {score: {min: 1}}, {ended: won}]}
    needs: match.pop
    limit: 300
  - wait: 3
  - expect: {shot: {includes: [{at: [250, 684.8125], variant: orange}]}}
