title: A shot lands on the tick that it reaches a bubble, and not the one before
rule: land.tick
needs: [land.contact]
board: |
  ........B.......
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  # The path ends at y = 44.438, so this is the last step before it.
  - until: {shot: {includes: [{y: {min: 44.438, max: $(44.438 + speed)}}]}}
    needs: shot.fire
    limit: 300
    always: {bubble: {count: 1}}
  - wait: 1
  - expect: {bubble: {count: 2}, shot: {excludes: [{y: {max: 684}}]}}
