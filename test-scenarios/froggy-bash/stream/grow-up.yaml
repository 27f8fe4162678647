title: A stream from the up arrow grows just as one from L does
rule: stream.grow
hidden: true
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - wait: 3
  - press: up
    expect: {stream: [{y: 139.75, height: 8}]}
  - wait: 9
    expect: {stream: [{y: 126.25, height: 35}]}
