title: A destroyable brick to the right gets spray, a permanent one above does not, and each ends its arm
rule: sprayer.reach
hidden: true
maze: |
  #   *
  #   #
  #   @**
  #
  #
  #
  #######
steps:
  - press: space down down down left left left
  - until: {anyOf: [{spray: {includes: [[5, 4]]}}, {destroyable-brick: {excludes: [[5, 4]]}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
    expect: &shielded
      spray: {excludes: [[4, 5], [4, 6], [6, 4]]}
      destroyable-brick: {includes: [[4, 6], [6, 4]]}
  - wait: $(3 * sprayLifetime)
    always: *shielded
