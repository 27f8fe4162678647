title: A frog turns round on the tick after it reaches the left wall
rule: frog.walls
board: |
  x=13 y=30 vx=-2 vy=0 r=10
steps:
  - wait: 2
    expect: {frog: [{x: 9}]}
  - wait: 1
    expect: {frog: [{x: 11}]}
  - wait: 2
    expect: {frog: [{x: 15}]}
