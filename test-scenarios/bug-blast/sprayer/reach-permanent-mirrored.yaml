title: A permanent brick to the right gets no spray, a destroyable one above does, and each ends its arm
rule: sprayer.reach
hidden: true
maze: |
  #   *
  #   *
  #   @#*
  #
  #
  #
  #######
steps:
  - press: space down down down left left left
  - until: {anyOf: [{spray: {includes: [[4, 5]]}}, {destroyable-brick: {excludes: [[4, 5]]}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
    expect: &shielded
      spray: {excludes: [[5, 4], [6, 4], [4, 6]]}
      destroyable-brick: {includes: [[6, 4], [4, 6]]}
  - wait: $(3 * sprayLifetime)
    always: *shielded
