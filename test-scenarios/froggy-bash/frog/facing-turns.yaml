title: A frog faces its new way on the tick on which a wall turns it
rule: frog.facing
needs: [frog.walls]
board: |
  x=11 y=30 vx=-2 vy=0 r=10
  x=293 y=30 vx=2 vy=0 r=6
steps:
  - wait: 1
    expect: {frog: [{width: 20, mirrored: true}, {width: 12, mirrored: false}]}
  - wait: 1
    expect: {frog: [{width: 20, mirrored: false}, {width: 12, mirrored: true}]}
