title: A frog turns round on the tick after it reaches the right wall
rule: frog.walls
board: |
  x=291 y=30 vx=2 vy=0 r=6
steps:
  - wait: 2
    expect: {frog: [[295, 30.6]]}
  - wait: 1
    expect: {frog: [[293, 31.2]]}
  - wait: 2
    expect: {frog: [[289, 33]]}
