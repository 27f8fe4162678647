title: The children start level with their parent's centre
rule: frog.split
board: |
  x=120 y=21 vx=0 vy=0 r=120
  x=100 y=-20 vx=0 vy=0 r=60
steps:
  - press: l+up
  - until: {frog: {count: {min: 3}}}
    limit: 100
    # The first frog sits on the floor. Only if the stream misses it is the falling one judged instead, more loosely.
    expect:
      anyOf:
        - frog: {count: {min: 2}, where: {y: {min: 20, max: 22}}}
        - frog: {includes: [[120, 21]], count: 2, where: {y: {min: -19, max: 10}}}
