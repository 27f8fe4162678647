title: The children of a frog that is going left get their velocities by the same formulas
rule: frog.children
board: |
  x=123.5 y=$(streamBottom - 71) vx=-1.5 vy=0 r=68
  x=280 y=125 vx=0 vy=0 r=10
steps:
  # The parent is hit on tick 1, at x = 122. This is where four moves take its children.
  - press: l+up
  - until: {frog: {includes: [{x: $(116 - childOffset - 4 * childKick)}, {x: $(128 + childOffset - 4 * childKick)}]}}
    limit: 4
