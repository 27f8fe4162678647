title: A lowest point exactly at the stream's top is hit, and one above it is not
rule: stream.hit
needs: [frog.floor, player.grace]
hidden: true
board: |
  x=80 y=$(streamBottom - streamHeight - growth - 80.25) vx=0 vy=0 r=80
  x=100 y=$(streamBottom - streamHeight - growth - 100) vx=0 vy=0 r=100
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - expect: {frog: {count: 3}}
  - press: l+up
    expect: {frog: {includes: [{x: 80}], excludes: [{x: 100}]}}
