title: A pointer straight below the cannon gives the right-hand limit
rule: cannon.limit
hidden: true
board: |
  B...............
dice: {ammo: [red]}
steps:
  - point: [200, 300]
  - wait: 1
  - point: [250, 695]
  - wait: 1
  - expect: {cannon: {includes: [{angle: $(270 + maxTilt)}]}}
