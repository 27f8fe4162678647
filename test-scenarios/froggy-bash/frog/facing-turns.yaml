title: A frog faces right on the tick on which the left wall turns it
rule: frog.facing
needs: [frog.walls]
board: |
  x=11 y=30 vx=-12 vy=0 r=10
steps:
  - wait: 1
    expect: {frog: [{mirrored: true}]}
  - wait: 1
    expect: {frog: [{mirrored: false}]}
