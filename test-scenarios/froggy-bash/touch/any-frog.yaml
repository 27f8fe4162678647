title: A frog kills wherever it is in the line
rule: player.touch
needs: [frog.floor]
board: |
  x=280 y=125 vx=0 vy=0 r=10
  x=100 y=65 vx=0 vy=0 r=60
  x=10 y=125 vx=0 vy=0 r=10
steps:
  - until: {ended: lost}
    limit: 400
