title: A hit on an untargetable player does not use up its shield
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
  - press: enter
  - wait: 19
  - hold: d
  - wait: 14
  - release: d
  - press: enter
  - wait: 5
    expect: {bullet: [], shield-1: 1}
