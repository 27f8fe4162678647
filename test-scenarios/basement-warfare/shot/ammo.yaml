title: Each shot uses one of the shooter's bullets
rule: shot.ammo
options: {bullets: 5}
board: |
  ###
  #11
  #11
  #22
  #22
steps:
  - press: space
    expect: {ammo-1: 4, ammo-2: 5}
  - wait: $(2 * reload)
  - press: enter
    expect: {ammo-1: 4, ammo-2: 4}
  - wait: $(2 * reload)
  - press: space
    expect: {ammo-1: 3, ammo-2: 4}
