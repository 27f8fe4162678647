title: A destroyed crate stops no mouse
rule: crate.damage
needs: [mouse.walk]
hidden: true
dice: {drop: [99], heading: [left], whim: [100]}
board: |
  ###################
  #
  #11 c             m
  #11
  #                          #
steps:
  - until: {crate: []}
    with: space
    limit: 200
  - until: {mouse: [{x: {max: 225}}]}
    limit: 1000
