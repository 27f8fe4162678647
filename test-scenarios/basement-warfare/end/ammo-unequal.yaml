title: Two empty guns are a tie whatever the players' health
rule: end.ammo
options: {bullets: 1, overtime: false}
dice: {heading: [left], whim: [100], turn: [clockwise]}
board: |
  ######
  #11  #
  #11m #
  #    #
  ## ###
steps:
  - until: {anyOf: [{player-1: [{variant: untargetable}]}, {health-1: {change: {max: -1}}}]}
    limit: 300
    needs: mouse.bite
  - press: space+enter
  - until: {not: {ended: false}}
    limit: 50
    expect: {ended: draw}
