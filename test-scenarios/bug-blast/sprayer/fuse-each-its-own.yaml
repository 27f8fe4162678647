title: Each sprayer's fuse runs from the tick on which it was dropped
rule: sprayer.fuse
hidden: true
maze: |
  # @
  ###
steps:
  - press: space up up up right right right
  - until: {anyOf: [{sprayer: {includes: [{x: {min: 4}}]}}, {sprayer: {includes: [{y: {min: 3}}]}}]}
    with: space
    needs: sprayer.drop
    limit: $(4 * fuse)
  - press: up up up right right right
  # Only the second sprayer's spray gets so far from the corner.
  - wait: $(fuse - 8)
    never: &second
      anyOf: [{spray: {includes: [{x: {min: 6}}]}}, {spray: {includes: [{y: {min: 5}}]}}, {heard: {spray: 2}}]
  - within: 2
    expect: *second
