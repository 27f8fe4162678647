title: Player 2 steps $(floor(speed * straightFactor + 0.5)) with each of its four keys
rule: player.move
board: |
  #######
  #
  #
  #    22
  #    22
steps:
  - press: right
    expect: {player-2: [[&x $(300 + floor(speed * straightFactor + 0.5)), 200]]}
  - press: down
    expect: {player-2: [[*x, &y $(200 + floor(speed * straightFactor + 0.5))]]}
  - press: left
    expect: {player-2: [[300, *y]]}
  - press: up
    expect: {player-2: [[300, 200]]}
