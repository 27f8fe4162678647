title: The theme plays from the start, and goes on through a shot
rule: sound.music
board: |
  B...............
dice: {ammo: [red]}
steps:
  - expect: {music: theme}
  - click: [250, 100]
  - wait: 50
    always: {music: theme}
