title: The player can shoot again straight after a hit
rule: stream.single
hidden: true
board: |
  x=$(playerX) y=$(floorY - 2.5) vx=2 vy=6.5 r=2
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - until: {not: {frog: {count: 2}}}
    with: l+up
    limit: 900
    needs: stream.hit
  - press: l+up
    expect: {stream: {count: {min: 1}}}
