title: The match goes on while the only frog's children live
rule: game.win
needs: [frog.split]
board: |
  x=105 y=40 vx=0 vy=-2 r=10
steps:
  - press: l
  - wait: 30
    always: {ended: false}
    expect: {frog: {count: 2}}
