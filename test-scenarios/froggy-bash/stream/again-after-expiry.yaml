title: A refused shot is forgotten, and a new one works once the stream has expired
rule: stream.single
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - press: l+up
  - wait: 3
  - press: l+up
  - until: {stream: []}
    limit: 200
    needs: stream.expire
    never: {stream: {includes: [{height: {max: $(streamHeight + growth)}}]}}
  - wait: 3
    always: {stream: []}
  - press: l+up
    expect: {stream: {count: 1}}
