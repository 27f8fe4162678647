title: A mouse that runs into a player takes $(bite) health
rule: mouse.bite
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
    expect: {health-1: {change: -$(bite)}, health-2: {change: 0}}
