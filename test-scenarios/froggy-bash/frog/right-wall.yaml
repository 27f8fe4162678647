title: A frog turns round on the tick after it reaches the right wall
rule: frog.walls
board: |
  x=$(roomWidth - 9) y=30 vx=2 vy=0 r=6
steps:
  - wait: 2
    expect: {frog: [{x: $(roomWidth - 5)}]}
  - wait: 1
    expect: {frog: [{x: $(roomWidth - 7)}]}
  - wait: 2
    expect: {frog: [{x: $(roomWidth - 11)}]}
