title: A wall does not stop a frog from falling
rule: frog.walls
hidden: true
board: |
  x=10 y=0 vx=-2 vy=5 r=10
  x=$(roomWidth - 10) y=0 vx=2 vy=5 r=10
steps:
  - wait: 3
    expect: {frog: [{x: 16, y: {min: 15, max: 18}}, {x: $(roomWidth - 16), y: {min: 15, max: 18}}]}
