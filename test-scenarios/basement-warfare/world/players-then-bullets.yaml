title: A bullet meets a player where this tick's step left it
rule: world.order
board: |
  #####
  #1122
  #1122
steps:
  # After tick 2 the bullet is at 170, which reaches a player at 192 but not one at 196.
  - hold: left
  - press: space
  - wait: 1
    expect: {bullet: [], health-2: {max: 99}}
