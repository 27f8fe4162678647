title: Doubled damage breaks a crate in one hit, until the bonus has one tick left
rule: drop.damage
dice: {drop: [95]}
diceFor:
  - {sprite: crate, at: [175, 75], dice: {drop: [87]}}
board: |
  ######
  #11c c
  #11
steps:
  - repeat: 2
    steps: [{press: space}, {wait: 29}]
  # Ten steps to the right reach the drop, on tick 70.
  - hold: d
  - wait: 10
  - release: d
  # This bullet hits on tick 669.
  - wait: 595
  - press: space
  - wait: 3
  - within: 1
    expect: {crate: [], player-1: [[140, 100]]}
