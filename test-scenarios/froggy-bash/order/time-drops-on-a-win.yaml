title: The time drops on the tick that wins the match
rule: world.order.ending
board: |
  x=$(playerX) y=$(floorY - 2.5) vx=2 vy=6.5 r=2
steps:
  - until: {ended: won}
    with: l+up
    limit: 900
    needs: game.win
    expect: {time: {max: $(timeLimit - 1)}}
