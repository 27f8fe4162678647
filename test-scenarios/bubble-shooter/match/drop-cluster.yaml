title: A whole cluster drops, whatever its colours, and leaves the screen
rule: match.drop
board: |
  ....BB...RRRRR..
  ........RR...O..
  .............K..
  ...........RBP..
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - until: {anyOf: [{bubble: {count: {max: 13}}}, {score: {min: 1}}, {ended: won}]}
    needs: match.pop
    limit: 300
  - wait: 3
  - expect: {bubble: [{cell: [0, 4]}, {cell: [0, 5]}]}
