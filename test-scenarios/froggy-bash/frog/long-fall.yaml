title: A falling frog goes on gathering speed
rule: frog.flight
hidden: true
board: |
  x=20 y=$(-1830 * gravity) vx=0 vy=0 r=10
steps:
  - wait: 60
    expect: {frog: [[20, 0]]}
