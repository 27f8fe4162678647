title: A cell that is nearer by more than $(tie) is simply the nearer
rule: land.tie
hidden: true
board: |
  B...............
dice: {ammo: [red]}
steps:
  # Aimed a little above the point between cells (0, 7) and (0, 8), it ends nearer the second by 1.2 of the margin.
  - point: [243, $(15.1875 - 0.6 * tie * 669.625 / 7)]
  - wait: 1
  - click: [243, $(15.1875 - 0.6 * tie * 669.625 / 7)]
  - until: {bubble: {count: {min: 2}}}
    needs: land.ceiling
    limit: 300
  - expect: {bubble: {includes: [{cell: [0, 8]}]}}
