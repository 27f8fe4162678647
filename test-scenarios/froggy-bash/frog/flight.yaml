title: Gravity is added to vy before a frog moves
rule: frog.flight
board: |
  x=200 y=30 vx=1.5 vy=1.4 r=10
steps:
  - wait: 1
    expect: {frog: [[201.5, 31.6]]}
  - wait: 1
    expect: {frog: [[203, 33.4]]}
  - wait: 8
    expect: {frog: [[215, 55]]}
