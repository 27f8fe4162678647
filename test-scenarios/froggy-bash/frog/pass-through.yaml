title: Two frogs that meet keep their own courses
rule: frog.flight
hidden: true
board: |
  x=60 y=20 vx=2 vy=-1 r=10
  x=100 y=20 vx=-2 vy=-1 r=8
steps:
  - wait: 10
    expect: {frog: [[80, $(10 + 55 * gravity)], [80, $(10 + 55 * gravity)]]}
  - wait: 10
    expect: {frog: [[100, $(210 * gravity)], [60, $(210 * gravity)]]}
