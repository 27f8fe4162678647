title: In overtime, one hit only cracks a crate
rule: overtime.hit
needs: [crate.damage]
options: {timer: 1}
board: |
  ####
  #11c
  #11
steps:
  - until: {anyOf: [{overtime: 1}, {time: -1}]}
    limit: 300
    needs: end.time
  - press: space
  - until: {crate: [{variant: cracked}]}
    limit: 30
