title: A later shot flies through the cells of bubbles that dropped
rule: match.drop
board: |
  ......BBBRR.....
  .........R......
  .........R......
  ........OR......
  .........R......
dice: {ammo: [red]}
steps:
  # The shot lands under the orange bubble, and pops what held that up.
  - click: [250, 100]
  - until: {anyOf: [{bubble: {count: {max: 9}}}, {score: {min: 1}}, {ended: won}]}
    needs: match.pop
    limit: 300
  - wait: 3
  - expect: {bubble: {count: 3}}
  - until: {shot: {includes: [[250, 684.8125]]}}
    needs: shot.reload
    limit: 60
  - click: [250, 100]
  - until: {bubble: {count: {min: 4}}}
    limit: 300
  # It has gone on to row 1.
  - expect: {bubble: {count: 4, excludes: [{y: {min: 60}}]}}
