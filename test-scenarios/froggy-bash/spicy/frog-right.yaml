title: The dice give the extra frog its place, velocity and size
rule: spicy.frog
options: {spicy: true}
dice:
  spawn-chance: [0]
  spawn-x: [200]
  spawn-heading: [right]
  spawn-fall: [30]
  spawn-size: [50]
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - wait: 431
  # This is where 12 moves take it from (200, 30), with velocity (1.5, 2).
  - within: 2
    expect: {frog: {includes: [{at: [218, 69.6], width: 15}]}}
