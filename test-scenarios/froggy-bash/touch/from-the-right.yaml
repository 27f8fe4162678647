title: A frog kills on the tick on which it reaches the player's right edge
rule: player.touch
needs: [frog.floor]
board: |
  x=$(playerX + playerWidth / 2 + 2 + (grace + 40) / 4) y=$(floorY - 0.5) vx=-0.25 vy=0 r=2
steps:
  # The frog slides along the floor.
  - wait: $(grace + 39)
    always: {ended: false}
  - wait: 1
    expect: {ended: lost}
