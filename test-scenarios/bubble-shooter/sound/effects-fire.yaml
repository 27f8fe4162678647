title: Firing plays its sound once, and an ignored click plays nothing
rule: sound.effects
needs: [shot.ignored]
board: |
  B...............
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - expect: {sounds: [fire]}
  - wait: 3
    always: {sounds: []}
  - click: [300, 100]
  - expect: {sounds: []}
