title: A diagonal step is 3 along each axis
rule: player.diagonal
board: |
  #######
  #
  #
  #    11
  #    11
steps:
  - press: s+d
    expect: {player-1: [[303, 203]]}
  - press: s+a
    expect: {player-1: [[300, 206]]}
  - press: w+a
    expect: {player-1: [[297, 203]]}
  - press: w+d
    expect: {player-1: [[300, 200]]}
