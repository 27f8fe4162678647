title: A child splits in its turn
rule: frog.split
needs: [stream.single]
hidden: true
board: |
  x=120 y=-80 vx=0 vy=0 r=120
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - press: l+up
  - until: {frog: {count: {min: 3}}}
    limit: 100
  - until: {frog: {count: {min: 4}}}
    with: l+up
    limit: 200
    expect: {frog: {count: {min: 2}, where: {width: $(240 / shrinkage / shrinkage)}}}
