title: Every bubble of row 0 holds up its own cluster, even if that is only itself
rule: match.drop
board: |
  .B..K....BBB..O.
  .O..P...RRRR....
  ..........O.....
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - until: {anyOf: [{bubble: {count: {max: 12}}}, {score: {min: 1}}, {ended: won}]}
    needs: match.pop
    limit: 300
  - wait: 3
  - expect:
      anyOf:
        - bubble: {count: 8, includes: [{cell: [0, 1]}, {cell: [0, 4]}, {cell: [0, 14]}], excludes: [{y: {min: 60}}]}
        - score: $(5 * popPoints + dropPoints)
