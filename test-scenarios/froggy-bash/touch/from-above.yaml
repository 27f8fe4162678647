title: A falling frog kills once its lowest point is down to the player's top
rule: player.touch
board: |
  x=100 y=$(playerY - playerHeight / 2 - 116.5) vx=0 vy=-9 r=60
steps:
  # The frog is thrown so high that the grace is over when it comes back.
  - until: {frog: [{y: {min: $(playerY - playerHeight / 2 - 80)}}]}
    limit: 400
    needs: frog.flight
  - until: {ended: lost}
    limit: 20
    never: {frog: [{y: {min: $(playerY - playerHeight / 2 - 59.9)}}]}
