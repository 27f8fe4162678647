title: A hit player looks untargetable for 120 ticks
rule: hit.untargetable
board: |
  #####
  #1122
  #1122
steps:
  - press: space
  - wait: 130
    gap: {from: {player-2: [{variant: untargetable}]}, to: {player-2: [{variant: normal}]}, ticks: 120}
    always: {player-1: [{variant: normal}]}
