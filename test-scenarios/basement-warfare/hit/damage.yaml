title: A hit takes 50 health from player 2
rule: hit.damage
board: |
  #####
  #1122
  #1122
steps:
  - press: space
  - wait: 5
    expect: {health-1: 100, health-2: 50}
