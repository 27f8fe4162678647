title: A destroyable brick to the left gets spray, a permanent one below does not, and each ends its arm
rule: sprayer.reach
maze: |
  #**@
  #  #
  #  *
  ####
steps:
  - press: space up up up right right right
  - until: {anyOf: [{spray: {includes: [[2, 3]]}}, {destroyable-brick: {excludes: [[2, 3]]}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
    expect: &shielded
      spray: {excludes: [[3, 2], [3, 1], [1, 3]]}
      destroyable-brick: {includes: [[3, 1], [1, 3]]}
  - wait: $(3 * sprayLifetime)
    always: *shielded
