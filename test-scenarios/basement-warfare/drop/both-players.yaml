title: Player 1 gets a drop that both reach together
rule: drop.pickup
needs: [drop.shield]
hidden: true
dice: {drop: [62]}
board: |
  ######
  #11c22
  #11 22
steps:
  - repeat: 2
    steps: [{press: space}, {wait: 29}]
  - hold: d left
  - wait: 14
    expect: {shield-drop: [], shield-1: 1, shield-2: 0}
