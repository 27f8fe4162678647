title: A frog kills on the tick on which it reaches the player's right edge
rule: player.touch
needs: [frog.floor]
board: |
  x=190 y=125 vx=-1 vy=0 r=10
steps:
  # The frog slides along the floor, and x - r is 110 after tick 70.
  - wait: 69
    always: {ended: false}
  - wait: 1
    expect: {ended: lost}
