title: Up beats down, and left beats right
rule: player.opposites
board: |
  #######
  #
  #
  #    11
  #    11
steps:
  - press: w+s
    expect: {player-1: [[300, 196]]}
  - press: s+w
    expect: {player-1: [[300, 192]]}
  - press: a+d
    expect: {player-1: [[296, 192]]}
  - press: d+a
    expect: {player-1: [[292, 192]]}
