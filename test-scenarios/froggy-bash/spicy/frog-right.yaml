title: An extra frog that heads right goes $(spawnSpeed) a tick
rule: spicy.frog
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
  - wait: 9
  # This is where ten moves take it.
  - within: 2
    expect: {frog: {includes: [{x: $(100 + 10 * spawnSpeed)}]}}
