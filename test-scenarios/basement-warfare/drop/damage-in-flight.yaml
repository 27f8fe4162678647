title: A bullet already in flight gains from a damage drop
rule: drop.damage
dice: {drop: [95]}
diceFor:
  - {sprite: crate, at: [175, 75], dice: {drop: [87]}}
board: |
  #########
  #11c    c
  #11
steps:
  - repeat: 2
    steps: [{press: space}, {wait: 29}]
  - hold: d
  - wait: 9
  - release: d
  - press: space d
  - wait: 10
    expect: {crate: [], player-1: [[140, 100]]}
