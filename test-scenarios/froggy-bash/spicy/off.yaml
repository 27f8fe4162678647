title: A match that is not spicy has no extra frog
rule: spicy.timing
dice:
  spawn-chance: [0]
  spawn-x: [100]
  spawn-heading: [right]
  spawn-fall: [30]
  spawn-size: [40]
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - wait: $(spawnPeriod + 5)
    always: {frog: {count: 1}}
