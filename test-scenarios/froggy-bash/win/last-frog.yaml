title: Shooting the last frog wins on that tick
rule: game.win
board: |
  x=105 y=30 vx=0 vy=0 r=4
steps:
  - press: l
  - wait: 19
    always: {ended: false}
  - wait: 1
    expect: {ended: won}
