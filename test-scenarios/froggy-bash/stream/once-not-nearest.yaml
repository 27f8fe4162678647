title: The older frog is hit, even if the younger is lower and nearer
rule: stream.once
hidden: true
board: |
  x=80 y=-40 vx=0 vy=0 r=80
  x=100 y=-59.99 vx=0 vy=0 r=100
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - expect: {frog: {count: 3}}
  - press: l+up
  - until: {anyOf: [{frog: {excludes: [{x: 80}]}}, {frog: {excludes: [{x: 100}]}}, {frog: {count: {min: 4}}}]}
    limit: 100
    needs: stream.hit
    expect: {frog: {includes: [{x: 100}]}}
