title: A player can be hurt again $(untargetable) ticks after a hit
rule: hit.untargetable
hidden: true
board: |
  #####
  #2211
  #2211
  #                          #
steps:
  - press: enter
  - mark: the first shot
  - wait: $(untargetable - 1)
    expect: {health-1: {change: {max: -1}}}
    sometime: {player-1: [{variant: untargetable}]}
  - mark: the second shot
  - press: enter
  - until: {anyOf: [{health-1: {change: {max: -1}}}, {ended: player-2-won}]}
    limit: 30
