title: Clearing the board plays the win's sound, with the pop's
rule: sound.effects
board: |
  .........RRR....
  ........RRR.....
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - until: {ended: won}
    needs: end.clear
    limit: 300
  - expect: {sounds: {includes: [win]}, heard: {pop: 1, win: 1, lose: 0}}
