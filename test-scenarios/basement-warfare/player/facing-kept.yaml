title: With no key held, a player keeps its facing
rule: player.facing
board: |
  #######
  #
  #
  #    22
  #    22
steps:
  - press: down
    expect: &turned {player-2: {count: 1, excludes: [{angle: 0}]}}
  - wait: 3
    always: *turned
