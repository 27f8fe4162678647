title: A sprayer beside the spray is not set off, and one in the spray is
rule: spray.chain
maze: |
  #   @
  #
  #
  #
  ########
steps:
  # The second sprayer is diagonal to the first, so it has spray on two sides.
  - press: space down left
  - wait: 9
  - press: space left
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: 4
    always: {sprayer: {count: {min: 1}}}
  # The third is next to the second, which has a few ticks left.
  - press: space down left
    expect: {sprayer: {count: {min: 2}}}
  - until: {anyOf: [{sprayer: []}, {heard: {spray: 3}}]}
    limit: 8
