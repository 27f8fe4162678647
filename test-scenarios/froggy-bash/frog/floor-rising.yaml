title: A frog that is already rising from the floor keeps its speed
rule: frog.floor
board: |
  x=20 y=$(floorY - 4.5) vx=0 vy=-2 r=8
steps:
  - wait: 1
    expect: {frog: [{y: $(floorY - 6.5)}]}
  - wait: 1
    expect: {frog: [{y: $(floorY - 8.5)}]}
