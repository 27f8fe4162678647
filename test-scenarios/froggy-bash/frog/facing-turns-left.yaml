title: A frog faces left on the tick on which the right wall turns it
rule: frog.facing
needs: [frog.walls]
hidden: true
board: |
  x=100 y=30 vx=$(roomWidth - 95) vy=0 r=10
steps:
  # One move takes the frog well into the wall.
  - wait: 1
    expect: {frog: [{mirrored: false}]}
  - wait: 1
    expect: {frog: [{mirrored: true}]}
