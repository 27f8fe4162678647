title: A player that the mice finish off loses
rule: end.death
needs: [mouse.bite, mouse.blocked]
dice: {heading: [up], whim: [1], turn: [anticlockwise, clockwise]}
board: |
  ####
  #m11
  # 11
steps:
  # The mouse never leaves its corner, and its seventh bite is fatal.
  - hold: a
  - wait: 10
  - release: a
  - wait: 740
    expect: {ended: player-2-won}
