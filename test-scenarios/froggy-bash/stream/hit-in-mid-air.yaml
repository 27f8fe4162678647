title: A growing stream meets a falling frog before it lands
rule: stream.hit
board: |
  x=100 y=-20 vx=0 vy=0 r=60
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - press: l+up
  - wait: 4
    always: {frog: {count: 2}, stream: {count: {min: 1}}}
  # The wide frog goes, or its children come.
  - until: {anyOf: [{frog: {excludes: [{x: 100}]}}, {frog: {count: {min: 3}}}]}
    limit: 100
    never: {frog: {includes: [{x: 100, y: {min: $(floorY - 63)}}]}}
