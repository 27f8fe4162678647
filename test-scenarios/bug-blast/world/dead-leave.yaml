title: A spent sprayer and its spray leave the screen
rule: world.dead
maze: |
  # @
  ###
steps:
  - press: space up up up right right right
    expect: {sprayer: [[2, 1]]}
  # The sprayer dies as it makes the spray, so the two are never on screen together.
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
    expect: {sprayer: []}
  - wait: $(3 * sprayLifetime)
    expect: {spray: []}
