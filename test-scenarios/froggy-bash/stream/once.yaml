title: Of two frogs that touch the stream together, only one is hit
rule: stream.once
board: |
  x=$(playerX) y=$(floorY - 2.5) vx=2 vy=6.5 r=2
  x=$(playerX) y=$(floorY - 2.5) vx=2 vy=6.5 r=2
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - until: {frog: {count: {max: 2}}}
    with: l+up
    limit: 900
    needs: stream.hit
    expect: {frog: {count: 2}}
