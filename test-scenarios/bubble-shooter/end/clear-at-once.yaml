title: An empty board wins on the tick that it is emptied
rule: end.clear
board: |
  .........RRR....
  ........RRR.....
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - until: {anyOf: [{bubble: []}, {ended: won}]}
    needs: match.pop
    limit: 300
  - expect: {ended: won}
