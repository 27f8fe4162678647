title: The match is lost on tick 1500
rule: time.limit
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - wait: 1499
    always: {ended: false}
  - wait: 1
    expect: {ended: lost}
