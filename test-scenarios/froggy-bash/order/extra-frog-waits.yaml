title: An extra frog first moves on the tick after it comes
rule: world.order.spicy
options: {spicy: true}
dice:
  spawn-chance: [0]
  spawn-x: [100]
  spawn-heading: [right]
  spawn-fall: [30]
  spawn-size: [40]
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - until: {frog: {count: {min: 2}}}
    limit: $(timeLimit - 1)
    needs: spicy.timing
    expect: {frog: {includes: [{x: 100}]}}
  - wait: 1
    expect: {frog: {count: 2, excludes: [{x: 100}]}}
