title: A lowest point on the stream's bottom is hit, and one below it is not
rule: stream.hit
needs: [frog.floor]
hidden: true
board: |
  x=105 y=140 vx=0 vy=0 r=4
  x=107 y=140.75 vx=0 vy=0 r=3
  x=280 y=125 vx=0 vy=0 r=10
steps:
  # The first frog's lowest point is at 144, and the second's at 143.75.
  - press: l
  - wait: 2
    expect: {frog: [{width: 8}, {width: 20}], stream: []}
