title: The other dice are not rolled when no frog comes
rule: spicy.frog
hidden: true
options: {spicy: true}
dice:
  spawn-chance: [99, 0]
  spawn-x: [100, 40]
  spawn-heading: [left, right]
  spawn-fall: [0, 99]
  spawn-size: [0, 50]
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - until: {frog: {count: {min: 2}}}
    limit: $(timeLimit - 1)
    needs: spicy.timing
  - wait: 3
  # After four moves it is where the first face of each die would put it.
  - within: 2
    expect:
      frog:
        includes:
          - x: $(100 - 4 * spawnSpeed)
            y: {min: $(spawnY + 4 * spawnFall + 10 * gravity - 1.5), max: $(spawnY + 4 * spawnFall + 10 * gravity + 1.5)}
            width: $(2 * spawnRadius)
