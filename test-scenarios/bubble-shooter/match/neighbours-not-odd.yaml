title: From an odd row, column c-1 of the rows above and below is no neighbour
rule: match.neighbours
hidden: true
board: |
  .........BBBBBBB
  ........RRRRRRRB
  .........BBBBBRB
  .........BBBBBRB
  .........BBRBBRB
  .........BBBRRRB
  .........BBRBBBB
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - until: {anyOf: [{bubble: {count: {max: 49}}}, {score: {min: 1}}, {ended: won}]}
    needs: match.pop
    limit: 300
  - wait: 3
  - expect:
      anyOf:
        - bubble: {count: 2, where: {variant: red}}
        - score: $(14 * popPoints)
