title: Each frog of a board starts at its own place
rule: frog.layout
board: |
  x=40 y=60 vx=1 vy=0 r=4.5
  x=80 y=20 vx=0 vy=0 r=15
  x=130 y=100 vx=-1 vy=2 r=7
steps:
  - expect: {frog: [[40, 60], [80, 20], [130, 100]]}
