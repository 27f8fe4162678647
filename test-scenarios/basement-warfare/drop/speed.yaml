title: With speed, steps are 6 straight and 4 diagonally, for 600 ticks
rule: drop.speed
dice: {drop: [77]}
board: |
  ####
  #11c
  #11
steps:
  - repeat: 2
    steps: [{press: space}, {wait: 29}]
  # Ten steps to the right reach the drop, on tick 70.
  - hold: d
  - wait: 10
  - release: d
  - press: d
    expect: {player-1: [[146, 100]]}
  - press: s+d
    expect: {player-1: [[150, 104]]}
  - wait: 596
  - press: d
    expect: {player-1: [[156, 104]]}
  - press: d
    expect: {player-1: [[160, 104]]}
