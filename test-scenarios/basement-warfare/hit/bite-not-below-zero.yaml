title: A bite takes health no lower than 0
rule: hit.damage
needs: [mouse.blocked]
hidden: true
dice: {heading: [left], whim: [100], turn: [clockwise]}
board: |
  ######
  #22 m#
  #22m #
  #m  m#
  ## ###
  #                          #
steps:
  - until: {anyOf: [{health-2: {max: 0}}, {not: {ended: false}}]}
    limit: 4000
    needs: mouse.bite
    expect: {health-2: 0}
