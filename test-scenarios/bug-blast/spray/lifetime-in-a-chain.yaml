title: Spray stays when it lands on a sprayer, or on other spray
rule: spray.lifetime
needs: [spray.chain]
maze: |
  # #
  #@
  ###
steps:
  - press: space right up space right right right up up up
    expect: {sprayer: {count: 2}}
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
    expect: {spray: {includes: [[2, 1], [1, 2]]}}
  # Both sprayers reach (1, 1), so it is covered for as long as any square is.
  - wait: $(3 * sprayLifetime)
    always: {anyOf: [{spray: []}, {spray: {includes: [[1, 1]]}}]}
