title: Spray is gone after its $(sprayLifetime) turns
rule: spray.lifetime
maze: |
  # @
  ###
steps:
  - press: space up up up right right right
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
    expect: {spray: {includes: [[2, 2]]}}
  # Its first turn is on the tick that makes it, or at the latest on the next.
  - wait: $(3 * sprayLifetime)
    gap:
      from: {spray: {includes: [[2, 2]]}}
      to: {spray: []}
      ticks: {min: $(sprayLifetime - 1), max: $(sprayLifetime)}
