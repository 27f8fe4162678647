title: A shot is heard, and a press that fires nothing is not
rule: world.sounds
needs: [shot.reload, shot.ammo]
options: {bullets: 2}
board: |
  ####
  #11#
  #11#
steps:
  - press: space
    expect: {sounds: [fire]}
  - press: space
    expect: {sounds: []}
  - wait: $(2 * reload)
    always: {sounds: []}
  - press: space
    expect: {sounds: [fire]}
  - wait: $(2 * reload)
  - press: space
    expect: {sounds: []}
