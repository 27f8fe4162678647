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
    expect:
      player-1: [[&x $(300 + 5 * floor(speed * straightFactor + 0.5)), 200]]
      player-2: [[1300, $(600 - 5 * floor(speed * straightFactor + 0.5))]]
  - release: d
  - wait: 3
    expect: {player-1: [[*x, 200]], player-2: [[1300, $(600 - 8 * floor(speed * straightFactor + 0.5))]]}
