title: Two empty guns are a tie even with an ammo drop lying about
rule: end.ammo
needs: [crate.drop]
hidden: true
options: {bullets: 6, overtime: false}
dice: {drop: [0]}
board: |
  ####
  #11c
  #11
  #                          #
steps:
  - repeat: 6
    steps: [{press: space+enter}, {wait: $(2 * reload)}]
    sometime: {ammo-drop: {count: 1}}
  - until: {not: {ended: false}}
    limit: 100
    expect: {ended: draw}
