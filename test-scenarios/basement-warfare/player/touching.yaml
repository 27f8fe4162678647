title: A player may touch a wall, and walk along it
rule: player.blocked
needs: [player.diagonal]
hidden: true
board: |
  ###
  #11
  #11
steps:
  - press: w+a w+a w+a
  - hold: a
  - wait: 7
  - release: a
  - expect: {player-1: [[71, 91]]}
  - hold: w
  - wait: 7
  - release: w
  - expect: {player-1: [[71, 71]]}
