title: Two empty guns lead to overtime, even with no timer
rule: end.ammo
options: {bullets: 1, timer: inf}
board: |
  ####
  #11#
  #11#
steps:
  - press: enter
  - wait: 20
    expect: {overtime: 0}
  - press: space
  - until: {anyOf: [{overtime: 1}, {ammo-1: -1}]}
    limit: 30
    expect: {ended: false}
