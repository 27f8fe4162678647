title: A lowest point that moves onto the stream's bottom is hit, and one below it is not
rule: stream.hit
needs: [frog.floor]
hidden: true
board: |
  x=80 y=$(streamBottom + 1.25 - 80) vx=0 vy=-1 r=80
  x=100 y=$(streamBottom + 1 - 100) vx=0 vy=-1 r=100
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - expect: {frog: {count: 3}}
  - press: l+up
    expect: {frog: {includes: [{x: 80}], excludes: [{x: 100}]}}
