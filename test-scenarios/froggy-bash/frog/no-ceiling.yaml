title: A frog rises out of the room and falls back into it
rule: frog.flight
board: |
  x=40 y=15 vx=-0.5 vy=-4 r=6
steps:
  - wait: 10
    expect: {frog: [[35, $(-25 + 55 * gravity)]]}
  - wait: 10
    expect: {frog: [[30, $(-65 + 210 * gravity)]]}
  - wait: 20
    expect: {frog: [[20, $(-145 + 820 * gravity)]]}
