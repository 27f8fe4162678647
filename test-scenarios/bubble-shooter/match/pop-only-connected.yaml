title: Another group of the same colour stays
rule: match.pop
board: |
  .RRRRBBBBBBBBBR.
  ........RRRR....
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - until: {anyOf: [{bubble: {count: {max: 17}}}, {score: {min: 1}}, {ended: won}]}
    limit: 300
  - wait: 3
  - expect:
      anyOf:
        - bubble: {count: 14, includes: [{cell: [0, 1]}, {cell: [0, 4]}, {cell: [0, 14]}]}
        - score: $(5 * popPoints)
