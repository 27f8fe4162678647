title: A frog bounces on a wall and the floor in one tick
rule: frog.walls
needs: [frog.floor]
hidden: true
board: |
  x=288 y=123 vx=3 vy=3 r=10
steps:
  - wait: 1
    expect: {frog: [[291, 126.2]]}
  - wait: 1
    expect: {frog: [[288, 123]]}
  - wait: 1
    expect: {frog: [[285, 120]]}
