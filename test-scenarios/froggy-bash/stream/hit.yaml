title: The stream hits on the tick on which its top passes a frog's lowest point
rule: stream.hit
board: |
  x=105 y=30 vx=0 vy=0 r=4
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - press: l
  # After tick 20 the stream's top is at 78.75, and the small frog's lowest point at 76.
  - wait: 19
    always: {frog: {count: 2}, stream: {count: 1}}
  - wait: 1
    expect: {frog: [{width: 20}], stream: []}
