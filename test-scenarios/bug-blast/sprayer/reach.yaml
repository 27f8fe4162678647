title: Spray covers the sprayer's square and $(reach) squares each way
rule: sprayer.reach
maze: |
  #    @
  #
  #
  #
  #
  ##########
steps:
  - press: space up up up right right right
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
    expect:
      spray:
        includes: [[5, 5], [$(5 - reach), 5], [$(5 + reach), 5], [5, $(5 + reach)], [5, $(5 - reach)]]
        count: $(1 + 4 * reach)
  - expect: {spray: {count: $(1 + 2 * reach), where: {x: 5, y: {min: $(5 - reach), max: $(5 + reach)}}}}
  - expect: {spray: {count: $(1 + 2 * reach), where: {x: {min: $(5 - reach), max: $(5 + reach)}, y: 5}}}
