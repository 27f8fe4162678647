title: A press makes no second stream while there is one
rule: stream.single
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - press: l+up l up l
    always: {stream: {count: 1}}
  - wait: 3
    always: {stream: {count: 1}}
