title: A frog that is hit leaves a smaller one 25 to each side
rule: frog.split
board: |
  x=105 y=40 vx=0 vy=-2 r=10
steps:
  - press: l
  - wait: 23
  # The hit is on tick 25. The ranges leave room for the children's first moves.
  - within: 2
    expect:
      frog:
        - {x: {min: 79.5, max: 80.5}, y: {min: 53, max: 63}, width: 13.333, height: 13.333}
        - {x: {min: 129.5, max: 130.5}, y: {min: 53, max: 63}, width: 13.333, height: 13.333}
