title: The guide follows the pointer, and leaves no old lines behind
rule: guide.update
needs: [shot.bounce]
board: |
  B...............
dice: {ammo: [red]}
steps:
  - point: [480, 580]
  - wait: 1
  - expect: {guide: {count: 4}}
  - point: [200, 100]
  - wait: 1
  - expect:
      guide: [{at: [221.374, 350], width: 672.068, angle: 265.113}]
