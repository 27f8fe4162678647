title: A player walks through a mouse without a pause
rule: player.blocked
needs: [mouse.walk]
hidden: true
dice: {heading: [left], whim: [100], turn: [clockwise]}
board: |
  ######
  #
  #11  m
  #11
  #                          #
steps:
  # The player goes there and back, so it ends where it began only if no step was cancelled.
  - repeat: 60
    steps: [{press: d}]
    sometime: {player-1: [{x: {min: 150}}], mouse: {count: 1}}
  - wait: 100
  - repeat: 60
    steps: [{press: a}]
    expect: {player-1: [[100, 150]]}
