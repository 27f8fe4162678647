title: Bubbles of row 0 are at their cells' centres, a diameter across
rule: board.layout
board: |
  R......R.......R
dice: {ammo: [red]}
steps:
  - expect:
      bubble:
        - {at: [15.1875, 15.1875], width: 30.375, height: 30.375}
        - {at: [227.8125, 15.1875], width: 30.375, height: 30.375}
        - {at: [470.8125, 15.1875], width: 30.375, height: 30.375}
