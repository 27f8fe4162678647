title: A mouse runs on through the player that it has bitten, and takes no more health
rule: mouse.bite
needs: [hit.untargetable]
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
  - mark: the bite
  - until: {mouse: [{x: {max: 100}}]}
    limit: 150
    always: {health-1: {change: 0}, mouse: [{angle: 180}]}
