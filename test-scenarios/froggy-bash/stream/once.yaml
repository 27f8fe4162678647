title: Of two frogs that touch the stream together, only the older is hit
rule: stream.once
board: |
  x=104 y=30 vx=0 vy=0 r=4
  x=108 y=31 vx=0 vy=0 r=3
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - press: l
  - wait: 24
    expect: {frog: [{width: 6}, {width: 20}]}
