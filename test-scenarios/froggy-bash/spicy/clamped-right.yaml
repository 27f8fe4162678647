title: An extra frog that would start beyond the right wall starts against it
rule: frog.clamp
needs: [spicy.frog]
options: {spicy: true}
dice:
  spawn-chance: [0]
  spawn-x: [299]
  spawn-heading: [right]
  spawn-fall: [30]
  spawn-size: [40]
board: |
  x=10 y=125 vx=0 vy=0 r=10
steps:
  - until: {frog: {count: {min: 2}}}
    limit: $(timeLimit - 1)
    needs: spicy.timing
    expect:
      frog:
        includes:
          - x:
              min: $(roomWidth - (spawnRadius + 40 / sizeDivisor) - spawnSpeed)
              max: $(roomWidth - (spawnRadius + 40 / sizeDivisor))
