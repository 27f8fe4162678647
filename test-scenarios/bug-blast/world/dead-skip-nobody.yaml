title: Removing the dead costs the living no turn
rule: world.dead
hidden: true
maze: |
  # @
  ###
steps:
  - press: space up up up right right right
  - press: space up up up right right right
  # Dropped 7 ticks apart, they go off 7 ticks apart, though the first and its spray are removed in between.
  - until: &second
      anyOf: [{spray: {includes: [{x: {min: 6}}]}}, {spray: {includes: [{y: {min: 5}}]}}, {sprayer: []}]
    needs: sprayer.fuse
    limit: $(4 * fuse)
    gap:
      from: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
      to: *second
      ticks: 7
