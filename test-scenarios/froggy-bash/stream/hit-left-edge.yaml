title: A frog that just reaches the stream's left edge is hit
rule: stream.hit
board: |
  x=101 y=30 vx=0 vy=0 r=4
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - press: l
  - wait: 23
    expect: {frog: [{width: 20}], stream: []}
