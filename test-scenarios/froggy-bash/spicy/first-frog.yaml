title: A roll of 59 brings one frog on tick 420
rule: spicy.timing
options: {spicy: true}
dice:
  spawn-chance: [59]
  spawn-x: [200]
  spawn-heading: [right]
  spawn-fall: [30]
  spawn-size: [40]
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - wait: 419
    always: {frog: {count: 1}}
  - wait: 5
    always: {frog: {count: 2}}
