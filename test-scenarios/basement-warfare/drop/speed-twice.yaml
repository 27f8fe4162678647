title: A second speed drop starts the 600 ticks over, and adds no speed
rule: drop.speed
dice: {drop: [77]}
board: |
  #####
  #11cc
  #11
steps:
  - repeat: 4
    steps: [{press: space}, {wait: 29}]
  - hold: d
  - wait: 10
  - release: d
  - wait: 100
  - hold: d
  - wait: 9
  - release: d
  - expect: {speed-drop: [], player-1: [[194, 100]]}
  - press: d
    expect: {player-1: [[200, 100]]}
  - wait: 580
  - press: d
    expect: {player-1: [[206, 100]]}
  - wait: 30
  - press: d
    expect: {player-1: [[210, 100]]}
