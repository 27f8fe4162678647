title: A frog that sits on the player kills on tick 61, and not before
rule: player.grace
needs: [frog.floor]
board: |
  x=105 y=125 vx=0 vy=0 r=10
steps:
  - wait: 60
    always: {ended: false}
  - wait: 1
    expect: {ended: lost}
