title: A key that is kept down shoots only once
rule: stream.shoot
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - hold: l up
  - wait: 1
    expect: {stream: {count: {min: 1}}}
  - until: {stream: []}
    limit: 200
    needs: stream.expire
  - wait: 5
    always: {stream: []}
