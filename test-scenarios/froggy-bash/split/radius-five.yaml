title: A frog of radius exactly 5 splits
rule: frog.split
board: |
  x=105 y=40 vx=0 vy=-2 r=5
steps:
  - press: l
  - wait: 24
  # The hit is on tick 26. The ranges leave room for the children's first moves.
  - within: 2
    expect:
      frog:
        - {x: {min: 79.5, max: 80.5}, y: {min: 56, max: 66}, width: 6.667, height: 6.667}
        - {x: {min: 129.5, max: 130.5}, y: {min: 56, max: 66}, width: 6.667, height: 6.667}
