title: A frog rises out of the room and falls back into it
rule: frog.flight
board: |
  x=220 y=15 vx=-0.5 vy=-4 r=6
steps:
  - wait: 10
    expect: {frog: [[215, -14]]}
  - wait: 10
    expect: {frog: [[210, -23]]}
  - wait: 20
    expect: {frog: [[200, 19]]}
