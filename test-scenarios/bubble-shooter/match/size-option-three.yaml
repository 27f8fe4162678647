title: With minCluster 3, three pop
rule: match.size
options: {minCluster: 3}
board: |
  .........BBBB...
  ........OO......
dice: {ammo: [orange]}
steps:
  - click: [250, 100]
  - until: {anyOf: [{bubble: {count: {max: 5}}}, {score: {min: 1}}, {ended: won}]}
    needs: match.pop
    limit: 300
  - wait: 3
  - expect:
      anyOf:
        - bubble: {count: 4}
        - score: $(3 * popPoints)
