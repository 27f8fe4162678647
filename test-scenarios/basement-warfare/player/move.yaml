title: Each player steps 4 with its own four keys
rule: player.move
board: |
  #######
  #
  #
  #    11
  #    11
steps:
  - press: d
    expect: {player-1: [[304, 200]]}
  - press: s
    expect: {player-1: [[304, 204]]}
  - press: a
    expect: {player-1: [[300, 204]]}
  - press: w
    expect: {player-1: [[300, 200]]}
  - press: right
    expect: {player-2: [[1304, 600]]}
  - press: down
    expect: {player-2: [[1304, 604]]}
  - press: left
    expect: {player-2: [[1300, 604]]}
  - press: up
    expect: {player-2: [[1300, 600]]}
  - expect: {player-1: [[300, 200]]}
