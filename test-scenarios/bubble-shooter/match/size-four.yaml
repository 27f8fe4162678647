title: Four pop, counting the shot
rule: match.size
board: |
  .........BBBB...
  ........RRR.....
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - until: {anyOf: [{bubble: {count: {max: 6}}}, {score: {min: 1}}, {ended: won}]}
    needs: match.pop
    limit: 300
  - wait: 3
  - expect:
      anyOf:
        - bubble: {count: 4}
        - score: $(4 * popPoints)
