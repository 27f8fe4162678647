title: A child kills as its parent would have
rule: player.touch
needs: [frog.floor]
board: |
  x=120 y=-80 vx=0 vy=0 r=120
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - press: l+up
  - until: {anyOf: [{frog: {excludes: [{x: 120}]}}, {frog: {count: {min: 3}}}]}
    limit: 100
    needs: stream.hit
  - until: {ended: lost}
    limit: 400
