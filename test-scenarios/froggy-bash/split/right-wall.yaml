title: A child that would start beyond the right wall starts against it
rule: frog.clamp
needs: [player.walk]
hidden: true
board: |
  x=276 y=120 vx=0 vy=-13 r=9
steps:
  - hold: d
  - wait: 108
  - release: d
  - press: l
  - wait: 16
  # The hit is on tick 126. A child of radius 6 would start at x = 301.
  - within: 2
    expect: {frog: {includes: [{x: {min: 293.5, max: 294.5}, width: 12}]}}
