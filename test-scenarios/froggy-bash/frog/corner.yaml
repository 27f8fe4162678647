title: A frog bounces on a wall and the floor in one tick
rule: frog.walls
needs: [frog.floor]
hidden: true
board: |
  x=10 y=$(floorY + 65) vx=-3 vy=3 r=10
steps:
  - wait: 1
    expect: {frog: [{x: 13, y: {max: $(floorY + 64)}}]}
