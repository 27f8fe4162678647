title: The frogs behind one that is removed still take their turns
rule: world.order
board: |
  x=105 y=30 vx=0 vy=0 r=4
  x=200 y=30 vx=1 vy=0 r=10
  x=250 y=30 vx=-1 vy=0 r=10
steps:
  - press: l
  - wait: 22
    expect: {frog: [[223, 85.2], [227, 85.2]]}
