title: Two empty guns lead to overtime, even with no timer
rule: end.ammo
options: {bullets: 1, timer: inf}
board: |
  ####
  #11#
  #11#
steps:
  - press: enter
  - wait: 9
    expect: {overtime: 0, ended: false}
  - press: space
  - wait: 5
    expect: {overtime: 1, ended: false}
