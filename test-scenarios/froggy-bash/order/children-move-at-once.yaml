title: Children move on the tick of their birth
rule: world.order.children
board: |
  x=100 y=-20 vx=0 vy=0 r=60
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - press: l+up
  - until: {frog: {count: {min: 3}}}
    limit: 100
    needs: frog.split
    expect: {frog: {excludes: [{x: $(100 - childOffset)}, {x: $(100 + childOffset)}]}}
