title: A dropped bubble scores $(dropPoints), on top of the pop
rule: score.drop
board: |
  .........BBBB...
  ........RRRR....
  ...........O....
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - until: {anyOf: [{bubble: {count: {max: 8}}}, {score: {min: 1}}, {ended: won}]}
    needs: match.pop
    limit: 300
  - wait: 40
  - expect: {score: $(5 * popPoints + dropPoints)}
