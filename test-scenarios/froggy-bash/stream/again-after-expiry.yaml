title: A refused shot is forgotten, and a new one works once the stream has expired
rule: stream.single
needs: [stream.expire]
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - press: l
  - wait: 9
  - press: up
  - wait: 37
  - wait: 3
    always: {stream: []}
  - press: l
    expect: {stream: {count: 1}}
