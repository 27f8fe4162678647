title: The children of a frog going right have speeds that differ by 0.5
rule: frog.children
board: |
  x=51 y=103 vx=1.5 vy=-5 r=10
steps:
  - press: l
  # On tick 30 the frog is hit at (96, 46), with velocity (1.5, 1).
  - wait: 45
  - within: 1
    expect: {frog: [[92.25, 89.35], [91.25, 89.35]]}
