title: A frog that is above the room is not hit until it comes down
rule: stream.hit
needs: [stream.expire]
board: |
  x=100 y=-80 vx=0 vy=-5 r=60
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - press: l+up
  - wait: 30
    always: {frog: {count: 2}}
  - until: {anyOf: [{frog: {excludes: [{x: 100}]}}, {frog: {count: {min: 3}}}]}
    with: l+up
    limit: 400
