title: Frogs that are off to either side of the stream are not hit
rule: stream.hit
board: |
  x=10 y=139 vx=0 vy=0 r=2
  x=280 y=139 vx=0 vy=0 r=2
  x=$(playerX) y=$(floorY - 2.5) vx=2 vy=6.5 r=2
steps:
  - expect: {frog: {count: 3}}
  - until: {not: {frog: {count: 3}}}
    with: l+up
    limit: 900
    expect: {frog: {includes: [{x: 10}, {x: {min: 140}}]}}
