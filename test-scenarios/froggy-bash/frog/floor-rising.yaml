title: A frog that is already rising from the floor keeps its speed
rule: frog.floor
board: |
  x=200 y=130.5 vx=0 vy=-2 r=8
steps:
  - wait: 1
    expect: {frog: [[200, 128.5]]}
  - wait: 1
    expect: {frog: [[200, 126.5]]}
  - wait: 1
    expect: {frog: [[200, 124.7]]}
