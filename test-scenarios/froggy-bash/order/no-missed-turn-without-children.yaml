title: Every other frog takes one turn on the tick on which a small one is removed
rule: world.order
board: |
  x=10 y=-900000 vx=0.25 vy=0 r=4
  x=$(playerX) y=$(floorY - 2.5) vx=2 vy=6.5 r=2
  x=10 y=-800000 vx=0.25 vy=0 r=4
steps:
  - until: {frog: {count: 2}}
    with: l+up
    limit: 900
    needs: stream.hit
  # The frogs before and behind it in the line are still level with each other.
  - until: {frog: {includes: [{x: {min: 15}}]}}
    limit: 100
    needs: frog.flight
    expect: {frog: {count: 2, where: {x: {min: 15}}}}
