title: A key that is kept down shoots only once
rule: stream.shoot
needs: [stream.expire]
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - hold: l up
  - wait: 1
    expect: {stream: {count: 1}}
  - wait: 49
  - wait: 5
    always: {stream: []}
