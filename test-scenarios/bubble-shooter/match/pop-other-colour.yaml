title: Only the shot's own colour pops, though a large group of another is touching
rule: match.pop
board: |
  .....BBBBBBBB...
  ........PPPP....
dice: {ammo: [purple]}
steps:
  - click: [250, 100]
  - until: {anyOf: [{bubble: {count: {max: 11}}}, {score: {min: 1}}, {ended: won}]}
    limit: 300
  - wait: 3
  - expect:
      anyOf:
        - bubble: {count: 8, excludes: [{variant: purple}]}
        - score: $(5 * popPoints)
