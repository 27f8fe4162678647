title: The player shoots from where its step has taken it
rule: world.order
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - press: l+d
    expect: {stream: [{x: 107.8}]}
