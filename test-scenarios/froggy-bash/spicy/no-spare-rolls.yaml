title: The other dice are not rolled when no frog comes
rule: spicy.frog
hidden: true
options: {spicy: true}
dice:
  spawn-chance: [99, 0]
  spawn-x: [180, 40]
  spawn-heading: [left, right]
  spawn-fall: [0, 50]
  spawn-size: [0, 50]
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - wait: 851
  # This is where 12 moves take it from (180, 30), with velocity (-1.5, 1.7).
  - within: 2
    expect: {frog: {includes: [{at: [162, 66], width: 10}]}}
