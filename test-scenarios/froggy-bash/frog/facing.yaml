title: A frog is mirrored unless it is going right
rule: frog.facing
board: |
  x=60 y=30 vx=1 vy=0 r=5
  x=150 y=30 vx=-1 vy=0 r=6
  x=240 y=30 vx=0 vy=0 r=7
steps:
  - expect: &facing
      frog: [{width: 10, mirrored: false}, {width: 12, mirrored: true}, {width: 14, mirrored: true}]
  - wait: 2
    always: *facing
