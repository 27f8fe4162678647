title: Of two frogs that touch the stream together, the younger is unharmed
rule: stream.once
board: |
  x=100 y=-20 vx=0 vy=0 r=60
  x=80 y=-40 vx=0 vy=0 r=80
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - expect: {frog: {count: 3}}
  - press: l+up
  - until: {anyOf: [{frog: {excludes: [{x: 80}]}}, {frog: {excludes: [{x: 100}]}}, {frog: {count: {min: 4}}}]}
    limit: 100
    needs: stream.hit
    expect: {frog: {includes: [{x: 80}]}}
