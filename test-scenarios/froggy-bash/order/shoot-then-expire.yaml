title: A stream still prevents a shot on the tick on which it expires
rule: world.order
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - press: l
  - wait: 44
  - press: up
    expect: {stream: []}
  - press: l
    expect: {stream: [{height: 8}]}
