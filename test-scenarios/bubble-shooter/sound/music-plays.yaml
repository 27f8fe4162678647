title: The theme plays from the start, and goes on for as long as the match does
rule: sound.music
board: |
  .........BBBB...
  ........RRRR....
dice: {ammo: [red]}
steps:
  - expect: {music: theme}
  - click: [250, 100]
  - wait: 100
    always: {anyOf: [{music: theme}, {ended: won}]}
