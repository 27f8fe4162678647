title: A frog that is already leaving a wall is not turned back
rule: frog.walls
board: |
  x=10 y=30 vx=1 vy=0 r=10
  x=$(roomWidth - 10) y=30 vx=-1 vy=0 r=10
  x=11 y=30 vx=-6 vy=0 r=10
steps:
  - wait: 1
    expect: {frog: [{x: 11}, {x: $(roomWidth - 11)}, {x: 5}]}
  # The third frog shows that the wall does turn one that is heading into it.
  - wait: 3
    expect: {frog: [{x: 14}, {x: $(roomWidth - 14)}, {x: 23}]}
