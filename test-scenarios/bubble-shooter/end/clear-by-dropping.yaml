title: Dropping the last bubbles wins
rule: end.clear
needs: [match.drop]
hidden: true
board: |
  .........RRR....
  ........RRR.....
  ..........O.....
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - until: {anyOf: [{bubble: {count: {max: 6}}}, {score: {min: 1}}, {ended: won}]}
    needs: match.pop
    limit: 300
  - wait: 3
  - expect: {ended: won}
