title: A frog kills on the tick on which it reaches the player's left edge
rule: player.touch
needs: [frog.floor]
hidden: true
board: |
  x=26 y=131 vx=1 vy=0 r=4
steps:
  - wait: 69
    always: {ended: false}
  - wait: 1
    expect: {ended: lost}
