title: Firing plays its sound once, on the tick of the click
rule: sound.effects
board: |
  B...............
dice: {ammo: [red]}
steps:
  - wait: 3
  - expect: {heard: {fire: 0}}
  - click: [250, 100]
  - expect: {sounds: [fire]}
  - wait: 5
    always: {sounds: []}
