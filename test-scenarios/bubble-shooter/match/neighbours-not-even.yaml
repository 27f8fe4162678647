title: From an even row, column c+1 of the rows above and below is no neighbour
rule: match.neighbours
board: |
  .........BBBBBB.
  ........RRRBBRB.
  .........BRRRBB.
  .........BBBBRB.
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - until: {anyOf: [{bubble: {count: {max: 24}}}, {score: {min: 1}}, {ended: won}]}
    needs: match.pop
    limit: 300
  - wait: 3
  - expect:
      anyOf:
        - bubble: {count: 2, where: {variant: red}}
        - score: $(7 * popPoints)
