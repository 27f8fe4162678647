title: A child's radius is its parent's divided by $(shrinkage)
rule: frog.split
board: |
  x=100 y=-20 vx=0 vy=0 r=60
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - press: l+up
  - until: {frog: {count: {min: 3}}}
    limit: 100
    expect: {frog: {count: 2, where: {width: $(120 / shrinkage), height: $(120 / shrinkage)}}}
