title: A sprayer plays spray once, on the tick that it goes off
rule: sprayer.fuse
maze: |
  # @
  ###
steps:
  - press: space up up up right right right
  - until: {anyOf: [{spray: {count: {min: 1}}}, {sprayer: [], heard: {spray: {min: 1}}}]}
    limit: $(4 * fuse)
    expect: {sounds: {includes: [spray]}}
  - wait: $(3 * sprayLifetime)
    expect: {heard: {spray: 1}}
