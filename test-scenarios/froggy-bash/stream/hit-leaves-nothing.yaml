title: A stream that has made its hit is gone, and hits nothing more
rule: stream.hit
hidden: true
board: |
  x=100 y=-20 vx=0 vy=0 r=60
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - press: l+up
  - until: {frog: {count: {min: 3}}}
    limit: 100
    needs: frog.split
  # The children fall through the place where it was.
  - wait: 8
    always: {frog: {count: 3}, stream: []}
