title: Each bubble of a thick group scores once
rule: score.pop
board: |
  .........BBBB...
  ........OOOOO...
  .........OOOO...
  .........OOO....
dice: {ammo: [orange]}
steps:
  - click: [250, 100]
  - until: {anyOf: [{bubble: {count: {max: 15}}}, {score: {min: 1}}, {ended: won}]}
    needs: match.pop
    limit: 300
  - wait: 40
  - expect: {score: $(13 * popPoints)}
