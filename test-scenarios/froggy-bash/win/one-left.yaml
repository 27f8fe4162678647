title: The match is won by the last hit, and not by the one before
rule: game.win
needs: [stream.single]
hidden: true
board: |
  x=$(playerX) y=$(floorY - 2.5) vx=2 vy=6.5 r=2
  x=$(playerX + 14) y=119 vx=-6.5 vy=9.5 r=2
steps:
  - expect: {frog: {count: 2}}
  - until: {frog: {count: 1}}
    with: l+up
    limit: 900
    needs: stream.hit
  - until: {ended: won}
    with: l+up
    limit: 900
