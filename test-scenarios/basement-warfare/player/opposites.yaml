title: Up beats down
rule: player.opposites
board: |
  #######
  #
  #
  #    11
  #    11
steps:
  - press: w+s
    expect: {player-1: [[300, {max: 199}]]}
  - press: s
    expect: {player-1: [[300, 200]]}
  - press: s+w
    expect: {player-1: [[300, {max: 199}]]}
