title: Both children of a frog with a vx of 0 drift left at $(childKick) a tick
rule: frog.children
hidden: true
board: |
  x=84 y=-2 vx=0 vy=0 r=42
  x=280 y=125 vx=0 vy=0 r=10
steps:
  # The walk brings the player under the frog, wherever it started.
  - hold: a
  - until: {frog: {count: {min: 3}}}
    with: l+up
    limit: 300
    needs: frog.split
  - wait: 7
  # This is where eight moves take them.
  - within: 1
    expect: {frog: {includes: [{x: $(84 - childOffset - 8 * childKick)}, {x: $(84 + childOffset - 8 * childKick)}]}}
