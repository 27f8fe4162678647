title: A bullet that lands as the bonus ends does the usual damage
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
  # This bullet hits on tick 670.
  - wait: 596
  - press: space
  - wait: 3
  - within: 1
    expect: {crate: [{at: [275, 75], variant: cracked}]}
