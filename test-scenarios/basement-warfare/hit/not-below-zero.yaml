title: Health stops at 0
rule: hit.damage
needs: [mouse.bite, mouse.blocked, end.death]
hidden: true
dice: {heading: [up], whim: [1], turn: [back]}
board: |
  #####
  #1122
  #1122
  #   m
steps:
  # The mouse bites player 2 once, and runs off.
  - wait: 150
  - press: space
  - wait: 139
  - press: space
  - wait: 5
    expect: {health-2: 0, ended: player-1-won}
