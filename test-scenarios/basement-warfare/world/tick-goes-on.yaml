title: The winner still collects a drop in the tick of the fatal hit
rule: world.order
needs: [drop.shield, end.death]
hidden: true
dice: {drop: [62]}
board: |
  #######
  #11c 22
  #11  22
steps:
  - repeat: 2
    steps: [{press: space}, {wait: 29}]
  - press: space
  - wait: 139
  - hold: d
  - wait: 9
  - release: d
  - press: space
  - wait: 3
  - press: d
    expect: {ended: player-1-won, shield-1: 1}
