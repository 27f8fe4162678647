title: A crate that survives a hit is cracked
rule: crate.damage
board: |
  ######
  #11  c
  #11
steps:
  - press: space
  - until: {crate: [{variant: cracked}]}
    limit: 30
  - wait: 5
    always: {crate: [{variant: cracked}]}
