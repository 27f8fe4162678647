title: Spray sets off a sprayer on that sprayer's next turn
rule: spray.chain
# Only the second sprayer reaches the brick.
maze: |
  # *
  #@
  ###
steps:
  - press: space right up
  - wait: 5
  - press: space right right right up up up
    expect: {destroyable-brick: [[2, 2]]}
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - until: {anyOf: [{spray: {includes: [[2, 2]]}}, {destroyable-brick: []}]}
    limit: 2
