title: Frogs that fall just beside the stream are not hit
rule: stream.hit
board: |
  x=100.75 y=30 vx=0 vy=0 r=4
  x=111.75 y=30 vx=0 vy=0 r=4
steps:
  - press: l
  - wait: 23
    always: {frog: {count: 2}, stream: {count: 1}}
