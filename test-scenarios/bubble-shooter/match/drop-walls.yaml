title: A cluster that touches only a side wall drops
rule: match.drop
hidden: true
board: |
  .......RRRBBB...
  .RRRRRR.RRRRRRR.
  OK............KO
  P..............O
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - until: {anyOf: [{bubble: {count: {max: 24}}}, {score: {min: 1}}, {ended: won}]}
    needs: match.pop
    limit: 300
  - wait: 3
  - expect:
      anyOf:
        - bubble: {includes: [{cell: [0, 11]}], excludes: [{y: {min: 60}}]}
        - score: $(17 * popPoints + 6 * dropPoints)
