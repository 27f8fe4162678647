title: A permanent brick to the left gets no spray, a destroyable one below does, and each ends its arm
rule: sprayer.reach
maze: |
  #*#@
  #  *
  #  *
  ####
steps:
  - press: space up up up right right right
  - until: {anyOf: [{spray: {includes: [[3, 2]]}}, {destroyable-brick: {excludes: [[3, 2]]}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
    expect: &shielded
      spray: {excludes: [[2, 3], [1, 3], [3, 1]]}
      destroyable-brick: {includes: [[1, 3], [3, 1]]}
  - wait: $(3 * sprayLifetime)
    always: *shielded
