title: The time drops by 1 a tick
rule: time.count
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - wait: 1
    expect: {time: $(timeLimit - 1)}
  - wait: 99
    expect: {time: $(timeLimit - 100)}
