title: A die gives the extra frog's radius
rule: spicy.frog
options: {spicy: true}
dice:
  spawn-chance: [0]
  spawn-x: [100]
  spawn-heading: [right]
  spawn-fall: [30]
  spawn-size: [90]
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - until: {frog: {count: {min: 2}}}
    limit: $(timeLimit - 1)
    needs: spicy.timing
    expect:
      frog: {includes: [{width: $(2 * (spawnRadius + 90 / sizeDivisor)), height: $(2 * (spawnRadius + 90 / sizeDivisor))}]}
