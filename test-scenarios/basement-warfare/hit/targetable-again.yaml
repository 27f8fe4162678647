title: An untargetable player still plays, and can be hurt again on the 120th tick
rule: hit.untargetable
needs: [end.death]
hidden: true
board: |
  #####
  #2211
  #2211
steps:
  # The first bullet hits on tick 3, and the second on tick 123.
  - press: enter
  - wait: 9
  - press: d+space
    expect: {player-1: [[204, 100]], bullet: {count: 1}}
  - wait: 109
  - mark: the second shot
  - press: enter
  - wait: 2
  - within: 1
    expect: {health-1: {change: {max: -1}}, ended: player-2-won}
