title: Both players walk for as long as their keys are held
rule: player.move
board: |
  #######
  #
  #
  #    11
  #    11
steps:
  - hold: d up
  - wait: 5
    expect: {player-1: [[320, 200]], player-2: [[1300, 580]]}
  - release: d
  - wait: 3
    expect: {player-1: [[320, 200]], player-2: [[1300, 568]]}
