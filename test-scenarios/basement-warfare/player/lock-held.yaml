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
  - hold: s
  - wait: 4
    always: {player-1: [{angle: 0}]}
    expect: {player-1: [[300, 216]]}
