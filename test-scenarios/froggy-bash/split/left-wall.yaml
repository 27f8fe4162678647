title: A child that would start beyond the left wall starts against it
rule: frog.clamp
needs: [player.walk]
board: |
  x=24 y=120 vx=0 vy=-7.5 r=9
steps:
  - hold: a
  - wait: 50
  - release: a
  - press: l
  - wait: 16
  # The hit is on tick 68. A child of radius 6 would start at x = -1.
  - within: 2
    expect: {frog: {includes: [{x: {min: 5.5, max: 6.5}, width: 12}]}}
