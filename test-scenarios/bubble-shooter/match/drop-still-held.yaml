title: A bubble that has another way to the ceiling stays
rule: match.drop
board: |
  .........BBBBBB.
  ........RRRRRO..
  .........P..KO..
  ............P...
dice: {ammo: [red]}
steps:
  # Only the purple bubble in row 2 has no other way.
  - click: [250, 100]
  - until: {anyOf: [{bubble: {count: {max: 15}}}, {score: {min: 1}}, {ended: won}]}
    needs: match.pop
    limit: 300
  - wait: 3
  - expect:
      anyOf:
        - bubble: {count: 10}
        - score: $(6 * popPoints + dropPoints)
