title: Rolls of 60 and 99 bring nothing, and the third roll is on tick 1260
rule: spicy.timing
options: {spicy: true}
dice:
  spawn-chance: [60, 99, 0]
  spawn-x: [200]
  spawn-heading: [right]
  spawn-fall: [30]
  spawn-size: [40]
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - wait: 1259
    always: {frog: {count: 1}}
  - wait: 2
    always: {frog: {count: 2}}
