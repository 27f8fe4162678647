title: Gravity is added to vy before a frog moves
rule: frog.flight
board: |
  x=100 y=30 vx=1.5 vy=1.4 r=10
steps:
  - wait: 1
    expect: {frog: [[101.5, $(31.4 + gravity)]]}
  - wait: 1
    expect: {frog: [[103, $(32.8 + 3 * gravity)]]}
  - wait: 8
    expect: {frog: [[115, $(44 + 55 * gravity)]]}
