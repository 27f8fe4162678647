title: The player can shoot again after a hit
rule: stream.single
needs: [stream.hit]
hidden: true
board: |
  x=105 y=30 vx=0 vy=0 r=4
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - press: l
  - wait: 23
    expect: {stream: []}
  - press: l
    expect: {stream: {count: 1}}
