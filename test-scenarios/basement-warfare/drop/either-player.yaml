title: The player who did not break the crate can collect its drop
rule: drop.pickup
needs: [drop.shield]
dice: {drop: [62]}
board: |
  ######
  #11c22
  #11 22
steps:
  - repeat: 2
    steps: [{press: space}, {wait: 29}]
  - hold: left
  - wait: 15
  - release: left
  - expect: {shield-drop: [], shield-1: 0, shield-2: 1}
