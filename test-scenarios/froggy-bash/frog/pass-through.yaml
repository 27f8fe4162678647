title: Two frogs that meet keep their own courses
rule: frog.flight
hidden: true
board: |
  x=180 y=40 vx=2 vy=-1 r=10
  x=220 y=40 vx=-2 vy=-1 r=8
steps:
  - wait: 10
    expect: {frog: [[200, 41], [200, 41]]}
  - wait: 10
    expect: {frog: [[220, 62], [180, 62]]}
