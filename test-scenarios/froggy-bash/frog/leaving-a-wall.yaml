title: A frog that is already leaving a wall is not turned back
rule: frog.walls
board: |
  x=10 y=30 vx=1 vy=0 r=10
  x=290 y=30 vx=-1 vy=0 r=10
steps:
  - wait: 1
    expect: {frog: [[11, 30.2], [289, 30.2]]}
  - wait: 3
    expect: {frog: [[14, 32], [286, 32]]}
