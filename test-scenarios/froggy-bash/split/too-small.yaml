title: A frog of radius below 5 leaves no children
rule: frog.split
board: |
  x=105 y=30 vx=0 vy=0 r=4.9
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - press: l
  - wait: 23
    expect: {frog: [{width: 20}]}
