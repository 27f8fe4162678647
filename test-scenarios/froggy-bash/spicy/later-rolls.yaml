title: Rolls of $(spawnChance) and 99 bring nothing, and the third roll is on tick $(3 * spawnPeriod)
rule: spicy.timing
options: {spicy: true}
dice:
  spawn-chance: [$(spawnChance), 99, 0]
  spawn-x: [100]
  spawn-heading: [right]
  spawn-fall: [30]
  spawn-size: [40]
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - wait: $(3 * spawnPeriod - 1)
    always: {frog: {count: 1}}
  - wait: 2
    always: {frog: {count: 2}}
