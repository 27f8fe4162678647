title: A shot lands on the tick that it reaches the ceiling, and not the one before
rule: land.tick
board: |
  B...............
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  # The path ends at y = 15.1875, so this is the last step before it.
  - until: {shot: {includes: [{y: {min: 15.1875, max: $(15.1875 + speed)}}]}}
    needs: shot.fire
    limit: 300
    always: {bubble: {count: 1}}
  - wait: 1
  - expect: {bubble: {count: 2}}
