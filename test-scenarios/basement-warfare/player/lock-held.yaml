title: Holding the lock key toggles it only once
rule: player.lock
board: |
  #######
  #
  #
  #    11
  #    11
steps:
  - hold: q
  - wait: 1
  - repeat: 4
    steps: [{press: s}]
    always: {player-1: [{angle: 0}]}
  - release: q
  - wait: 1
  - press: q s
    expect: {player-1: {count: 1, excludes: [{angle: 0}]}}
