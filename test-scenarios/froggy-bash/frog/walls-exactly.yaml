title: A frog that exactly touches a wall turns round
rule: frog.walls
hidden: true
board: |
  x=8 y=30 vx=-1.5 vy=0 r=8
  x=$(roomWidth - 8) y=30 vx=1.5 vy=0 r=8
steps:
  - wait: 1
    expect: {frog: [{x: 9.5}, {x: $(roomWidth - 9.5)}]}
