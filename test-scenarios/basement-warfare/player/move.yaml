title: Player 1 steps $(floor(speed * straightFactor + 0.5)) with each of its four keys
rule: player.move
board: |
  #######
  #
  #
  #    11
  #    11
steps:
  - press: d
    expect: {player-1: [[&x $(300 + floor(speed * straightFactor + 0.5)), 200]]}
  - press: s
    expect: {player-1: [[*x, &y $(200 + floor(speed * straightFactor + 0.5))]]}
  - press: a
    expect: {player-1: [[300, *y]]}
  - press: w
    expect: {player-1: [[300, 200]]}
