title: Left beats right
rule: player.opposites
board: |
  #######
  #
  #
  #    11
  #    11
steps:
  - press: a+d
    expect: {player-1: [[{max: 299}, 200]]}
  - press: d
    expect: {player-1: [[300, 200]]}
  - press: d+a
    expect: {player-1: [[{max: 299}, 200]]}
