title: A frog bounces back to the height from which it fell, time after time
rule: frog.floor
board: |
  x=20 y=$(floorY - 75) vx=0 vy=0 r=10
steps:
  - repeat: 3
    steps:
      - until: {frog: [{y: {min: $(floorY - 10)}}]}
        limit: 150
        needs: frog.flight
      - until: {frog: [{y: {max: $(floorY - 74.99)}}]}
        limit: 150
      - wait: 2
    always: {frog: [{y: {min: $(floorY - 75), max: $(floorY)}}]}
