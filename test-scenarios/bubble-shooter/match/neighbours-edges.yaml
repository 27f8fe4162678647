title: A group reaches column 0, and does not wrap round to column 15
rule: match.neighbours
board: |
  BBBBBBBRBBBBBBBR
  RRRRRRR......BBR
  R............BBR
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - until: {anyOf: [{bubble: {count: {max: 29}}}, {score: {min: 1}}, {ended: won}]}
    needs: match.pop
    limit: 300
  - wait: 3
  - expect:
      anyOf:
        - bubble: {count: 3, where: {variant: red}}
        - score: $(10 * popPoints)
