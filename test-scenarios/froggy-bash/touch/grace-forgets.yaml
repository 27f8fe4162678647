title: A touch during the grace does nothing, and is not remembered
rule: player.grace
needs: [frog.floor]
hidden: true
board: |
  x=100 y=$(playerY + playerHeight / 2 - 64.75) vx=0 vy=-12 r=60
  x=100 y=$(playerY + playerHeight / 2 - 60 + (grace + 45) / 4) vx=0 vy=-0.25 r=60
steps:
  # The first frog touches the player on tick 1 as it flies up. The second rises from below the floor, and arrives later.
  - wait: $(grace + 10)
    always: {ended: false, player: {count: 1}, frog: {count: 2}}
  - until: {ended: lost}
    limit: 400
    needs: player.touch
