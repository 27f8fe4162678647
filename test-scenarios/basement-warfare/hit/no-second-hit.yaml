title: A bullet ends on an untargetable player, and does nothing
rule: hit.untargetable
board: |
  #####
  #1122
  #1122
steps:
  # The first bullet hits on tick 3, and the second on tick 122.
  - press: space
  - wait: 118
  - mark: the second shot
  - press: space
  - wait: 2
  - within: 1
    expect: {bullet: []}
  - expect: {health-2: {change: 0}}
  - wait: 4
    expect: {player-2: [{variant: normal}]}
