title: Frogs that are on the player kill on tick $(grace + 1), and not before
rule: player.grace
needs: [frog.floor]
board: |
  x=100 y=$(floorY - 58.5) vx=0 vy=0 r=60
  x=100 y=$(playerY - playerHeight / 2 - 65) vx=0 vy=$(-gravity * grace / 2) r=60
steps:
  # One frog sits on the player. The other is thrown, and comes down on it as the grace ends.
  - wait: $(grace)
    always: {ended: false}
  - wait: 1
    expect: {ended: lost}
