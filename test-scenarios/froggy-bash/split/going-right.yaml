title: The children of a frog that is going right and falling get their velocities by the formulas
rule: frog.children
board: |
  x=110 y=$(floorY - 106.5) vx=1.5 vy=5.5 r=105
  x=280 y=125 vx=0 vy=0 r=10
steps:
  # The parent is hit on tick 1, at x = 111.5. This is where two moves take its children.
  - press: l+up
  - until:
      frog:
        includes:
          - [$(114.5 - childOffset - 2 * childKick), $(floorY - 90 + 6 * gravity - 2 * childKick)]
          - [$(108.5 + childOffset - 2 * childKick), $(floorY - 90 + 6 * gravity - 2 * childKick)]
    limit: 2
