title: Two shield drops stop only one hit
rule: drop.shield
needs: [hit.damage]
hidden: true
dice: {drop: [62]}
board: |
  ######
  #1122c
  #1122c
steps:
  - repeat: 3
    steps: [{press: enter}, {wait: 29}]
  - hold: right
  - wait: 14
  - release: right
  - expect: {shield-drop: [], shield-2: 1}
  - press: space
  - wait: 139
    expect: {shield-2: 0, health-2: 100}
  - press: space
  - wait: 5
    expect: {health-2: {max: 99}}
