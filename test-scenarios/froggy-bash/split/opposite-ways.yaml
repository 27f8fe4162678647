title: The children of a moving frog set off in opposite directions
rule: frog.children
needs: [frog.facing]
board: |
  x=90 y=-20 vx=1 vy=0 r=60
  x=280 y=-1000 vx=0 vy=0 r=10
steps:
  - press: l+up
  - until: {frog: {count: {min: 3}}}
    limit: 100
    needs: frog.split
    expect: {frog: {includes: [{y: {min: -100}, mirrored: false}, {y: {min: -100}, mirrored: true}]}}
