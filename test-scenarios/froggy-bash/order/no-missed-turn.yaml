title: The frog behind one that is removed still takes its turn
rule: world.order
board: |
  x=100 y=-20 vx=0 vy=0 r=60
  x=10 y=30 vx=1 vy=0 r=4
steps:
  - press: l+up
  - wait: 34
    expect: {frog: {count: {min: 3}, includes: [{x: 45}]}}
