title: A hit player looks untargetable for 120 ticks
rule: hit.untargetable
board: |
  #####
  #1122
  #1122
steps:
  - press: space
  # The hit is on tick 3. Where bullets fly before the players act, it is on tick 4, and that tick is counted too.
  - repeat: 1
    steps:
      - wait: 121
        expect: {player-2: [{variant: untargetable}]}
      - wait: 9
    gap: {from: {player-2: [{variant: untargetable}]}, to: {player-2: [{variant: normal}]}, ticks: {min: 119, max: 120}}
    always: {player-1: [{variant: normal}]}
