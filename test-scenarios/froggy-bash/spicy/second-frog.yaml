title: A second extra frog comes while the first is still there
rule: spicy.timing
needs: [frog.floor, frog.walls]
hidden: true
options: {spicy: true}
dice:
  spawn-chance: [0]
  spawn-x: [7]
  spawn-heading: [right]
  spawn-fall: [90]
  spawn-size: [0]
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - until: {frog: {count: {min: 2}}}
    limit: $(timeLimit - 1)
  # The dice keep the first one's bounces clear of the player.
  - until: {frog: {count: {min: 3}}}
    limit: $(2 * spawnPeriod)
    expect: {frog: {count: 3}}
