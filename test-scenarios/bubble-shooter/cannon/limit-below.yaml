title: A pointer below the cannon gives the limit on its own side
rule: cannon.limit
board: |
  B...............
dice: {ammo: [red]}
steps:
  - point: [100, 698]
  - wait: 1
  - expect: {cannon: {includes: [{angle: $(270 - maxTilt)}]}}
  - point: [400, 698]
  - wait: 1
  - expect: {cannon: {includes: [{angle: $(270 + maxTilt)}]}}
  - point: [245, 699]
  - wait: 1
  - expect: {cannon: {includes: [{angle: $(270 - maxTilt)}]}}
