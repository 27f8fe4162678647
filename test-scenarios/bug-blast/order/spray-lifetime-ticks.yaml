title: Spray's first turn is on the tick that makes it, so it goes $(sprayLifetime - 1) ticks later
rule: world.order.newcomers
maze: |
  # @
  ###
steps:
  - press: space up up up right right right
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
    gap: {from: {spray: {count: {min: 1}}}, to: {spray: []}, ticks: $(sprayLifetime - 1)}
