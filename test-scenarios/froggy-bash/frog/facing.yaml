title: A frog is mirrored unless it is going right
rule: frog.facing
board: |
  x=20 y=30 vx=1 vy=0 r=5
  x=70 y=30 vx=-1 vy=0 r=5
  x=120 y=30 vx=0 vy=0 r=5
steps:
  - expect: &facing
      frog:
        - {x: {max: 45}, mirrored: false}
        - {x: {min: 45, max: 95}, mirrored: true}
        - {x: {min: 95}, mirrored: true}
  - wait: 2
    always: *facing
