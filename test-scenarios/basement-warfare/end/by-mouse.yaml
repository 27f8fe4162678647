title: A player that a mouse finishes off loses
rule: end.death
needs: [mouse.bite, mouse.blocked]
dice: {heading: [left], whim: [100], turn: [clockwise]}
board: |
  ######
  #11 m#
  #11m #
  #m  m#
  ## ###
steps:
  - until: {not: {ended: false}}
    limit: 4000
    expect: {ended: player-2-won}
