title: An extra frog faces its way from the moment it comes
rule: frog.facing
needs: [spicy.frog]
options: {spicy: true}
dice:
  spawn-chance: [0]
  spawn-x: [100]
  spawn-heading: [left]
  spawn-fall: [30]
  spawn-size: [40]
board: |
  x=10 y=139 vx=0 vy=0 r=2
steps:
  - until: {frog: {count: {min: 2}}}
    limit: $(timeLimit - 1)
    needs: spicy.timing
    expect: {frog: {includes: [{x: {min: 50}, mirrored: true}]}}
