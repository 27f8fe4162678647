title: A bounce, and a landing that pops nothing, are silent
rule: sound.effects
needs: [shot.bounce, land.ceiling]
hidden: true
board: |
  B...............
dice: {ammo: [red]}
steps:
  - point: [490, 312]
  - wait: 1
  # The shot lands in cell (0, 9).
  - click: [490, 312]
  - wait: 56
    always: {sounds: []}
  - expect:
      bubble:
        count: 2
        includes: [{cell: [0, 9], variant: red}]
