title: Hitting the last small frog wins
rule: frozen.right
board: |
  x=106 y=131 vx=0 vy=0 r=4
steps:
  - press: l
  - within: 3
    expect: {ended: won}
