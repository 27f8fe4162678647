title: A roll of $(spawnChance - 1) brings one frog on tick $(spawnPeriod)
rule: spicy.timing
options: {spicy: true}
dice:
  spawn-chance: [$(spawnChance - 1)]
  spawn-x: [100]
  spawn-heading: [right]
  spawn-fall: [30]
  spawn-size: [40]
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - wait: $(spawnPeriod - 1)
    always: {frog: {count: 1}}
  - wait: 3
    always: {frog: {count: 2}}
