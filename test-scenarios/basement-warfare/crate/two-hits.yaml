title: One hit cracks a crate, and the second destroys it
rule: crate.damage
dice: {drop: [95]}
board: |
  ####
  #11c
  #11
steps:
  - press: space
  - wait: 29
    expect: {crate: [{variant: cracked}]}
  - press: space
  - wait: 1
  - within: 1
    expect: {crate: []}
