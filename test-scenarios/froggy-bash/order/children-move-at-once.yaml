title: Children move on the tick of their birth
rule: world.order
board: |
  x=105 y=40 vx=0 vy=-2 r=10
steps:
  - press: l
  - wait: 24
    expect: {frog: [[79.75, 57.95], [129.75, 57.95]]}
