title: Two empty guns are a draw in the tick that the last bullet ends
rule: end.ammo
options: {bullets: 1, overtime: false}
board: |
  ###
  #11
  #11
  #22
  #22
steps:
  - press: space
  - wait: 150
    expect: {ended: false}
  - press: enter
  - wait: 10
    expect: {ended: false}
  - until: {not: {ended: false}}
    limit: 200
    never: {ended: false, bullet: []}
    expect: {ended: draw}
