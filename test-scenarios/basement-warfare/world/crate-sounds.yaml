title: A crate is heard once, as it breaks
rule: world.sounds
dice: {drop: [0]}
board: |
  ####
  #11c
  #11
steps:
  - until: {anyOf: [{crate: []}, {ammo-drop: {count: 1}}]}
    with: space
    limit: 200
    needs: crate.damage
    expect: {sounds: {includes: [crate-break]}}
  - wait: 5
    expect: {heard: {crate-break: 1, hurt: 0, pickup: 0}}
