title: A frog bounces back along its path, with no gravity on the bounce
rule: frog.floor
board: |
  x=200 y=120 vx=1 vy=3 r=10
steps:
  # Its lowest point is at 136.6 after tick 2, so it bounces on tick 3.
  - wait: 2
    expect: {frog: [[202, 126.6]]}
  - wait: 1
    expect: {frog: [[203, 123.2]]}
  - wait: 1
    expect: {frog: [[204, 120]]}
