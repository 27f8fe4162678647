title: The lock keeps the facing until it is pressed again
rule: player.lock
board: |
  #######
  #
  #
  #    11
  #    11
steps:
  - press: q s s
    expect: {player-1: {includes: [{angle: 0}], excludes: [[300, 200]]}}
  - press: q s
    expect: {player-1: {count: 1, excludes: [{angle: 0}]}}
  - press: q d
    expect: {player-1: {count: 1, excludes: [{angle: 0}]}}
