title: A sprayer goes off on turn $(fuse)
rule: sprayer.fuse
maze: |
  # @
  ###
steps:
  - press: space up up up right right right
  - wait: $(fuse - 8)
    always: {sprayer: [[2, 1]], spray: []}
  # The next tick is the one. A sprayer whose first turn came a tick late goes off on the tick after.
  - within: 2
    expect: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
