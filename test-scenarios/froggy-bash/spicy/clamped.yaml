title: An extra frog that would start beyond the left wall starts against it
rule: frog.clamp
needs: [spicy.frog]
hidden: true
options: {spicy: true}
dice:
  spawn-chance: [0]
  spawn-x: [0]
  spawn-heading: [left]
  spawn-fall: [30]
  spawn-size: [40]
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - until: {frog: {count: {min: 2}}}
    limit: $(timeLimit - 1)
    needs: spicy.timing
    expect:
      frog: {includes: [{x: {min: $(spawnRadius + 40 / sizeDivisor), max: $(spawnRadius + 40 / sizeDivisor + spawnSpeed)}}]}
