title: A lowest point exactly on the floor bounces, and one above it does not
rule: frog.floor
board: |
  x=180 y=125 vx=0 vy=2 r=10
  x=240 y=124.5 vx=0 vy=2 r=10
steps:
  - wait: 1
    expect: {frog: [[180, 123], [240, 126.7]]}
