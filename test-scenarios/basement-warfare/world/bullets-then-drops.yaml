title: A shield comes too late for the same tick's bullet
rule: world.order
needs: [drop.shield]
dice: {drop: [62]}
board: |
  ######
  #2211c
  #2211
steps:
  - repeat: 3
    steps: [{press: space}, {wait: 29}]
  - hold: d
  - wait: 9
  - release: d
  - press: enter
  - wait: 2
  - press: d
    expect: {health-1: {max: 99}, shield-1: 1}
