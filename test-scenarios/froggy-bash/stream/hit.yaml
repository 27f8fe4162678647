title: A frog that touches the stream leaves the screen
rule: stream.hit
board: |
  x=$(playerX) y=$(floorY - 2.5) vx=2 vy=6.5 r=2
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - expect: {frog: {count: 2}}
  - until: {not: {frog: {count: 2}}}
    with: l+up
    limit: 900
