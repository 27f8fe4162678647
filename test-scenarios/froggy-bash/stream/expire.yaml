title: A stream leaves the screen on its 46th tick
rule: stream.expire
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - press: l
  - wait: 44
    always: {stream: {count: 1}}
  - wait: 3
    always: {stream: []}
