title: The time starts at 1500 and drops by 1 a tick
rule: time.count
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - expect: {time: 1500}
  - wait: 1
    expect: {time: 1499}
  - wait: 99
    expect: {time: 1400}
