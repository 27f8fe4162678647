title: A frog's width and height are twice its radius
rule: frog.layout
board: |
  x=40 y=60 vx=1 vy=0 r=4.5
  x=80 y=20 vx=0 vy=0 r=15
  x=130 y=100 vx=-1 vy=2 r=7
steps:
  - expect: &sizes
      frog: [{width: 9, height: 9}, {width: 30, height: 30}, {width: 14, height: 14}]
  - wait: 2
    always: *sizes
