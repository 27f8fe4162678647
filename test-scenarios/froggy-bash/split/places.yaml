title: The children start $(childOffset) to each side of their parent
rule: frog.split
board: |
  x=72 y=-20 vx=0 vy=0 r=60
  x=280 y=125 vx=0 vy=0 r=10
steps:
  # The walk brings the player under the frog, wherever it started.
  - hold: a
  - until: {frog: {count: {min: 3}}}
    with: l+up
    limit: 300
    # The ranges leave room for the children's first moves.
    expect:
      frog:
        includes:
          - {x: {min: $(71.5 - childOffset), max: $(72.5 - childOffset)}}
          - {x: {min: $(71.5 + childOffset), max: $(72.5 + childOffset)}}
