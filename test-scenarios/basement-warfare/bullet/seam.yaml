title: A shot along the seam of two crates hits both, and nothing behind
rule: bullet.stops
dice: {drop: [99]}
board: |
  #####
  #11cc
  #11cc
steps:
  - until: {not: {crate: {count: 4, where: {variant: intact}}}}
    with: space
    limit: 200
    needs: crate.damage
    expect:
      crate:
        excludes: [{x: 175, variant: intact}]
        includes: [{at: [225, 75], variant: intact}, {at: [225, 125], variant: intact}]
