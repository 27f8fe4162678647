title: A group spreads down to the left and to the right, from even and odd rows
rule: match.neighbours
board: |
  .........BBBBBBB
  ........RRRRRBBB
  ..........RBBRBB
  .........RBBBRBB
  .........RBBBBRB
  .........BBBBBBB
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - until: {anyOf: [{bubble: {count: {max: 41}}}, {score: {min: 1}}, {ended: won}]}
    needs: match.pop
    limit: 300
  - wait: 3
  - expect:
      anyOf:
        - bubble: {includes: [{variant: blue}], excludes: [{variant: red}]}
        - score: $(12 * popPoints)
