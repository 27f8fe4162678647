title: The time starts at $(timeLimit)
rule: time.count
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - expect: {time: $(timeLimit)}
