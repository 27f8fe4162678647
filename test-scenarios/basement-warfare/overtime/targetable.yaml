title: Nobody is untargetable as overtime begins, and health stays
rule: overtime.start
needs: [mouse.bite]
options: {timer: 1}
dice: {heading: [left], whim: [100], turn: [back]}
board: |
  ####
  #
  #11m
  #11
  #22m
  #22
steps:
  - until: {player-1: [{variant: untargetable}], player-2: [{variant: untargetable}]}
    limit: 100
    needs: hit.untargetable
  - mark: the bites
  - until: {anyOf: [{overtime: 1}, {time: -1}]}
    limit: 300
    needs: end.time
    expect:
      {player-1: [{variant: normal}], player-2: [{variant: normal}], health-1: {change: 0}, health-2: {change: 0}}
