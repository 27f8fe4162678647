title: A stream hits nothing on the tick on which it expires
rule: stream.expire
needs: [frog.flight]
hidden: true
board: |
  x=10 y=-2 vx=2 vy=-4.7 r=4
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - press: l
  - wait: 44
    expect: {stream: {count: 1}}
  # The small frog reaches the stream's place on tick 46.
  - wait: 3
    always: {frog: {count: 2}}
