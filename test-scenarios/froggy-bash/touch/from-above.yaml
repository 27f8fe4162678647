title: A falling frog kills once its lowest point is down to the player's top
rule: player.touch
board: |
  x=105 y=100 vx=0 vy=-6.5 r=10
steps:
  - wait: 65
    always: {ended: false}
  - wait: 1
    expect: {ended: lost}
