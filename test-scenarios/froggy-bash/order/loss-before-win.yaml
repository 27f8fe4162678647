title: A last frog that kills the player as it is hit makes a loss, and the time still drops
rule: world.order.ending
board: |
  x=40 y=$(playerY + playerHeight / 2 + grace + 58.5) vx=0 vy=-1 r=2
steps:
  - hold: a
  - until: {player: [{x: {max: 40}}]}
    limit: 300
    needs: player.walk
  - release: a
  # The frog rises from below the floor, until it is one move short of the player.
  - until: {frog: [{y: {max: $(playerY + playerHeight / 2 - 1)}}]}
    limit: 400
    needs: frog.floor
  - mark: the tick before the shot
  - press: l+up
    expect: {ended: lost, time: {change: -1}}
