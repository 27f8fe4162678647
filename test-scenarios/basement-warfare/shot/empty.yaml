title: With no bullets left, the shoot key fires nothing
rule: shot.ammo
options: {bullets: 1}
board: |
  ###
  #11
  #11
steps:
  - press: space
    expect: {ammo-1: 0}
  - wait: $(2 * reload)
  - press: space
    expect: {bullet: {excludes: [{x: {max: 200}}]}, ammo-1: 0}
