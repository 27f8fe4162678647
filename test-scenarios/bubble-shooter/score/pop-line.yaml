title: Each bubble that pops scores $(popPoints), the one that landed too
rule: score.pop
board: |
  .........BBBB...
  ........RRRR....
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - until: {anyOf: [{bubble: {count: {max: 7}}}, {score: {min: 1}}, {ended: won}]}
    needs: match.pop
    limit: 300
  - wait: 40
  - expect: {score: $(5 * popPoints)}
