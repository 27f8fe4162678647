title: A stream grows by 3 a tick from the tick of the shot, and its bottom stays still
rule: stream.grow
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - press: l
    expect: {stream: [{y: 139.75, height: 8}]}
  - wait: 1
    expect: {stream: [{y: 138.25, height: 11}]}
  - wait: 28
    expect: {stream: [{y: 96.25, height: 95}]}
