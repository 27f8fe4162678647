title: A die gives the extra frog's vy
rule: spicy.frog
options: {spicy: true}
dice:
  spawn-chance: [0]
  spawn-x: [100]
  spawn-heading: [right]
  spawn-fall: [90]
  spawn-size: [0]
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - until: {frog: {count: {min: 2}}}
    limit: $(timeLimit - 1)
    needs: spicy.timing
  - wait: 7
  # This is where eight moves take it.
  - within: 2
    expect: {frog: {includes: [{y: $(spawnY + 8 * (spawnFall + 90 / fallDivisor) + 36 * gravity)}]}}
