title: Each player has its own lock, which counts before that tick's step
rule: player.lock
hidden: true
board: |
  #######
  #
  #
  #    11
  #    11
  #                          #
steps:
  - press: up+w+backslash
    expect: {player-1: {count: 1, excludes: [{angle: 0}]}, player-2: [{angle: 0}]}
  - press: up+backslash
    expect: {player-2: {count: 1, excludes: [{angle: 0}]}}
