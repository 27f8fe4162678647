title: The children of a frog going left get their velocities by the same formulas
rule: frog.children
board: |
  x=161.5 y=103 vx=-1.5 vy=-5 r=10
steps:
  - press: l
  # On tick 30 the frog is hit at (116.5, 46), with velocity (-1.5, 1).
  - wait: 45
  - within: 1
    expect: {frog: [[61.75, 89.35], [162.75, 89.35]]}
