title: Each frog of a board starts at its own place and size
rule: frog.layout
board: |
  x=40 y=60 vx=1 vy=0 r=4.5
  x=150 y=20 vx=0 vy=0 r=15
  x=250 y=100 vx=-1 vy=2 r=7
steps:
  - expect:
      frog:
        - {at: [40, 60], width: 9, height: 9}
        - {at: [150, 20], width: 30, height: 30}
        - {at: [250, 100], width: 14, height: 14}
