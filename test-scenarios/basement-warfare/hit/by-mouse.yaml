title: A bite makes a player untargetable too
rule: hit.untargetable
dice: {heading: [left], whim: [100], turn: [clockwise]}
board: |
  ######
  #11  #
  #11m #
  #    #
  ## ###
steps:
  - wait: 1
  - mark: the start
  - until: {health-1: {change: {max: -1}}}
    limit: 300
    needs: mouse.bite
    expect: {player-1: [{variant: untargetable}]}
  - mark: the bite
  - wait: $(untargetable - 1)
    always: {health-1: {change: 0}, player-1: [{variant: untargetable}]}
