title: Each shot uses one of the shooter's bullets, until there are none
rule: shot.ammo
options: {bullets: 2}
board: |
  ######
  #11  #
  #11  #
steps:
  - press: space
    expect: {ammo-1: 1, ammo-2: 2}
  - wait: 29
  - press: space
    expect: {ammo-1: 0, ammo-2: 2}
  - wait: 29
  - press: space
    expect: {bullet: [], ammo-1: 0}
