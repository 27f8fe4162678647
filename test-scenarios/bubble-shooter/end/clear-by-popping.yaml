title: Popping the last bubbles wins
rule: end.clear
board: |
  .........RRR....
  ........RRR.....
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - until: {ended: won}
    limit: 300
