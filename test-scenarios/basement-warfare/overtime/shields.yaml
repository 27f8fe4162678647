title: Shields are lost as overtime begins
rule: overtime.start
needs: [drop.shield]
options: {timer: 2}
dice: {drop: [62]}
board: |
  ####
  #11c
  #11
steps:
  - repeat: 3
    steps: [{press: space}, {wait: 29}]
  - hold: d
  - wait: 14
  - release: d
  - expect: {shield-1: 1}
  - wait: 55
    expect: {overtime: 1, shield-1: 0}
