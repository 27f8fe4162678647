title: Of two children that touch a stream together, the first is hit
rule: world.order
needs: [stream.once, stream.single]
hidden: true
board: |
  x=120 y=-80 vx=0 vy=0 r=120
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - press: l+up
  - until: {frog: {count: {min: 3}}}
    limit: 100
    needs: frog.split
  - until: {frog: {count: {min: 4}}}
    with: l+up
    limit: 200
    needs: frog.split
    # The second child, on the right, is still whole.
    expect: {frog: {includes: [{x: {min: 115}, width: {min: $(200 / shrinkage)}}]}}
