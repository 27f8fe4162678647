title: A lowest point below the player's box does not kill, and one on its bottom does
rule: player.touch
needs: [frog.floor]
board: |
  x=100 y=$(playerY + playerHeight / 2 - 60 + (grace + 40) / 4) vx=0 vy=-0.25 r=60
steps:
  # The frog overlaps the player throughout, and rises slowly from below the floor.
  - wait: $(grace + 39)
    always: {ended: false}
  - wait: 1
    expect: {ended: lost}
