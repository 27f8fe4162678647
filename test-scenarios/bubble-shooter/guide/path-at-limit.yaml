title: With the pointer below the cannon, the guide keeps to the cannon's angle
rule: guide.path
needs: [cannon.limit, shot.bounce]
board: |
  B...............
dice: {ammo: [red]}
steps:
  - point: [480, 699]
  - wait: 2
  # It climbs to the right and to the left by turns, and never goes down.
  - expect:
      guide:
        includes: [{angle: {min: 300, max: 359}}, {angle: {min: 181, max: 240}}]
        excludes: [{angle: {min: 0, max: 180}}]
