title: No sound comes from a wall, nor from a shot that only sticks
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
