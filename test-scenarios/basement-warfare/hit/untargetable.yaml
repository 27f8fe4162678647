title: A hit player looks untargetable for $(untargetable) ticks
rule: hit.untargetable
board: |
  #####
  #1122
  #1122
steps:
  - press: space
  - mark: the shot
  - until: {anyOf: [{health-2: {change: {max: -1}}}, {player-2: [{variant: untargetable}]}]}
    limit: 30
    needs: hit.damage
    expect: {player-2: [{variant: untargetable}]}
  - wait: $(untargetable - 1)
    always: {player-1: [{variant: normal}], player-2: [{variant: untargetable}]}
  - wait: 1
    expect: {player-2: [{variant: normal}]}
