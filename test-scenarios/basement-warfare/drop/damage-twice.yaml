title: A second damage drop starts the 600 ticks over, and doubles no further
rule: drop.damage
needs: [drop.health, hit.damage]
hidden: true
dice: {drop: [87]}
diceFor:
  - {sprite: crate, at: [475, 75], dice: {drop: [47]}}
board: |
  ############
  #11cc  22c c
  #11    22
steps:
  - repeat: 2
    steps: [{press: space+enter}, {wait: 29}]
  - repeat: 2
    steps: [{press: space}, {wait: 29}]
  - hold: d right
  - wait: 10
  - release: d right
  - wait: 100
  - hold: d
  - wait: 13
  - release: d
  - expect: {damage-drop: [], health-2: 125}
  - wait: 560
  - press: space
  - wait: 10
    expect: {health-2: 25}
  # Player 2 steps out of the line of fire.
  - hold: down
  - wait: 10
  - release: down
  - wait: 30
  - press: space
  - wait: 15
    expect: {crate: [{variant: cracked}]}
