title: A bubble may be held from any side, even from below, but only by a neighbour
rule: match.drop
hidden: true
board: |
  .........BBBBBB.
  ........RRRR..K.
  ..........P...O.
  ...........K.O..
  ...........K.P..
  ..........POK...
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - until: {anyOf: [{bubble: {count: {max: 19}}}, {score: {min: 1}}, {ended: won}]}
    needs: match.pop
    limit: 300
  - wait: 3
  - expect:
      anyOf:
        - bubble: {count: 15}
        - score: $(5 * popPoints + dropPoints)
