title: A sprayer dropped on tick 1 goes off on tick $(fuse)
rule: world.order.newcomers
maze: |
  # @
  ###
steps:
  - press: space up up up right right right
  - wait: $(fuse - 8)
    always: {spray: []}
  - wait: 1
    expect: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
