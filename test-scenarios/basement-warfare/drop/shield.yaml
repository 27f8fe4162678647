title: A shield takes the next hit, which still makes the player untargetable
rule: drop.shield
needs: [hit.untargetable]
dice: {drop: [62]}
board: |
  ######
  #2211c
  #2211
steps:
  - repeat: 3
    steps: [{press: space}, {wait: 29}]
  - hold: d
  - wait: 14
  - release: d
  - expect: {shield-1: 1, shield-2: 0}
  - press: enter
  - wait: 5
    expect: {shield-1: 0, health-1: 100, player-1: [{variant: untargetable}]}
