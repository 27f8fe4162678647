title: A lowest point exactly on the floor bounces, and one above it does not
rule: frog.floor
board: |
  x=20 y=$(floorY - 10) vx=0 vy=2 r=10
  x=50 y=$(floorY - 10.5) vx=0 vy=2 r=10
steps:
  - wait: 1
    expect: {frog: [{x: 20, y: {max: $(floorY - 11)}}, {x: 50, y: {min: $(floorY - 9)}}]}
