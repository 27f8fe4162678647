title: A shot along the seam of two crates hits both, and nothing behind
rule: bullet.stops
needs: [crate.damage]
board: |
  #####
  #11cc
  #11cc
steps:
  - press: space
  - wait: 4
  - expect:
      crate:
        - {at: [175, 75], variant: cracked}
        - {at: [175, 125], variant: cracked}
        - {at: [225, 75], variant: intact}
        - {at: [225, 125], variant: intact}
