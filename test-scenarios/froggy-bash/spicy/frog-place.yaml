title: The extra frog starts at y = $(spawnY), and a die gives its x
rule: spicy.frog
options: {spicy: true}
dice:
  spawn-chance: [0]
  spawn-x: [100]
  spawn-heading: [right]
  spawn-fall: [0]
  spawn-size: [40]
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - until: {frog: {count: {min: 2}}}
    limit: $(timeLimit - 1)
    needs: spicy.timing
    # It may have made its first move already.
    expect:
      anyOf:
        - frog: {includes: [[100, $(spawnY)]]}
        - frog: {includes: [[$(100 + spawnSpeed), $(spawnY + spawnFall + gravity)]]}
