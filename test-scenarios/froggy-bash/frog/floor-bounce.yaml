title: A frog bounces up as fast as it came down, with no gravity on that tick
rule: frog.floor
board: |
  x=20 y=$(floorY - 8) vx=1 vy=3 r=10
steps:
  - wait: 1
    expect: {frog: [[21, $(floorY - 11)]]}
