title: Nobody is untargetable as overtime begins, and health stays
rule: overtime.start
needs: [hit.untargetable, player.facing]
options: {timer: 1}
board: |
  #####
  #1122
  #1122
steps:
  - press: left space+enter
  - wait: 57
    expect: {player-1: [{variant: untargetable}], player-2: [{variant: untargetable}]}
  - mark: the last tick of the timer
  - wait: 1
    expect: {player-1: [{variant: normal}], player-2: [{variant: normal}], health-1: {change: 0}}
